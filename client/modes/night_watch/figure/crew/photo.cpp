#include "client/modes/night_watch/figure/crew/photo.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/ext/vector_int2.hpp>

#include "client/figure/projection.hpp"
#include "client/modes/night_watch/figure/crew/motion.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"

namespace nightshift::figure {
namespace {

constexpr int oversampling = 2;
constexpr glm::ivec2 film{Photo::width * oversampling, Photo::height* oversampling};
constexpr float top = 1.86F;      // metres: just above a bun
constexpr float covered = 0.48F;  // metres from `top` down to the chest
constexpr float turn = 0.2F;      // a little to one side, so that the nose has a shape

struct Grain {
  glm::vec3 colour{0};
  float depth = 1e9F;
};

struct Corner {
  glm::vec3 place{0};  // x and y in samples from the top left, then the depth
  glm::vec3 colour{0};
};

std::size_t index_of(int x, int y) {
  return static_cast<std::size_t>(y) * film.x + static_cast<std::size_t>(x);
}

std::vector<Grain> backdrop() {
  std::vector<Grain> grains;
  for (int y = 0; y < film.y; ++y) {
    const float down = static_cast<float>(y) / film.y;
    grains.insert(grains.end(), film.x,
                  {glm::mix(glm::vec3(0.2F, 0.33F, 0.45F), {0.12F, 0.2F, 0.3F}, down)});
  }
  return grains;
}

Corner expose(const FigureVertex& vertex, const Figure& figure) {
  const glm::mat4& bone = figure.bones[vertex.bones[0]];
  const glm::mat3 view = rotation({.yaw = turn});
  const glm::vec3 point = view * carried(bone, vertex.position);
  const glm::vec3 normal = view * glm::mat3(bone) * vertex.normal;
  const float key = std::max(glm::dot(normal, glm::normalize(glm::vec3(0.45F, 0.45F, -1))), 0.0F);
  constexpr float scale = film.y / covered;
  return {{film.x / 2.0F - point.x * scale, (top - point.y) * scale, point.z},
          vertex.colour * vertex.openness * (0.25F + 0.95F * key)};
}

void fill(std::vector<Grain>& grains, const Corner& a, const Corner& b, const Corner& c) {
  const glm::ivec2 low =
      glm::max(glm::ivec2(glm::ceil(glm::min(a.place, glm::min(b.place, c.place)))), 0);
  const glm::ivec2 high =
      glm::min(glm::ivec2(glm::floor(glm::max(a.place, glm::max(b.place, c.place)))), film - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const auto shares = shares_in({a.place, b.place, c.place}, glm::vec2(x, y));
      if (!shares) continue;
      const float depth = glm::dot(*shares, {a.place.z, b.place.z, c.place.z});
      Grain& grain = grains[index_of(x, y)];
      if (depth < grain.depth) grain = {glm::mat3(a.colour, b.colour, c.colour) * *shares, depth};
    }
  }
}

Photo develop(const std::vector<Grain>& grains) {
  Photo photo;
  for (int y = 0; y < film.y; y += oversampling) {
    for (int x = 0; x < film.x; x += oversampling) {
      glm::vec3 light(0);
      for (int i = 0; i < oversampling * oversampling; ++i) {
        light += grains[index_of(x + i % oversampling, y + i / oversampling)].colour;
      }
      light = glm::clamp(light / float{oversampling * oversampling}, 0.0F, 1.0F);
      for (int channel = 0; channel < 3; ++channel) {
        photo.rgba.push_back(
            static_cast<std::uint8_t>(std::lround(255 * std::pow(light[channel], 1 / 2.2F))));
      }
      photo.rgba.push_back(255);
    }
  }
  return photo;
}

}  // namespace

Photo take_photo(const Face& face) {
  const Figure figure = crew::at_attention(packed(face));
  std::vector<Grain> grains = backdrop();
  for (const FigureMesh& mesh :
       {crew::build_head(face, Detail::close), crew::build_body(face, Detail::distant)}) {
    std::vector<Corner> corners;
    corners.reserve(mesh.vertices.size());
    for (const FigureVertex& vertex : mesh.vertices) corners.push_back(expose(vertex, figure));
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      fill(grains, corners[mesh.indices[i]], corners[mesh.indices[i + 1]],
           corners[mesh.indices[i + 2]]);
    }
  }
  return develop(grains);
}

}  // namespace nightshift::figure
