#include "client/render/passes/figure_pass.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>

namespace nightshift::render {
namespace {

using glm::vec3;

// In the order in which they are likely to be needed.
constexpr std::array<std::pair<FigureKind, Detail>, 4> variants{{
    {FigureKind::grinny, Detail::distant},
    {FigureKind::grinny, Detail::close},
    {FigureKind::watchman, Detail::distant},
    {FigureKind::watchman, Detail::close},
}};

constexpr float finest_distant_pixel = 0.0045F;  // metres; the distant mesh is too coarse for less
constexpr int most_lines_without_close_mesh = 300;
constexpr float figure_reach = 2;  // no part lies farther than this from its chest
constexpr float chest_height = 1.5F;
constexpr float ember_span = 0.08F;  // glowing vertices this near each other are one patch

Mesh figure_mesh(const FigureMesh& from) {
  Mesh mesh(sizeof(FigureVertex), {{offsetof(FigureVertex, position), 3},
                                   {offsetof(FigureVertex, normal), 3},
                                   {offsetof(FigureVertex, colour), 3},
                                   {offsetof(FigureVertex, openness), 1},
                                   {offsetof(FigureVertex, gloss), 1},
                                   {offsetof(FigureVertex, glow), 1},
                                   {offsetof(FigureVertex, bones), 2, GL_UNSIGNED_BYTE},
                                   {offsetof(FigureVertex, blend), 1}});
  mesh.fill(from.vertices, from.indices);
  return mesh;
}

std::vector<FigureVertex> find_embers(const FigureMesh& mesh) {
  std::vector<FigureVertex> embers;
  std::vector<float> counts;
  for (const FigureVertex& vertex : mesh.vertices) {
    if (vertex.glow < 0.5F) continue;
    const auto patch = std::ranges::find_if(embers, [&](const FigureVertex& ember) {
      return glm::distance(ember.position, vertex.position) < ember_span;
    });
    if (patch == embers.end()) {
      embers.push_back(vertex);
      counts.push_back(1);
    } else {
      const float count = ++counts[static_cast<std::size_t>(patch - embers.begin())];
      patch->position += (vertex.position - patch->position) / count;
    }
  }
  return embers;
}

float scale_of(const Figure& figure) { return glm::length(vec3(figure.bones[0][0])); }

vec3 chest_of(const Figure& figure) {
  return figure.position + vec3(0, chest_height * scale_of(figure), 0);
}

float reach_of(const Figure& figure) { return figure_reach * scale_of(figure); }

}  // namespace

FigurePass::FigurePass() {
  std::vector<std::packaged_task<FigureMesh()>> tasks;
  for (const auto& variant : variants) {
    tasks.emplace_back([variant] { return build_figure_mesh(variant.first, variant.second); });
    shapes_.push_back({tasks.back().get_future()});
  }
  builder_ = std::async(std::launch::async, [queue = std::move(tasks)]() mutable {
    for (auto& task : queue) task();
  });
}

const FigurePass::Shape& FigurePass::shape(FigureKind kind, Detail detail) {
  const auto* const variant = std::ranges::find(variants, std::pair(kind, detail));
  Shape& found = shapes_.at(static_cast<std::size_t>(variant - variants.begin()));
  if (!found.mesh) {
    const FigureMesh built = found.pending.get();
    found.mesh = figure_mesh(built);
    found.embers = find_embers(built);
  }
  return found;
}

void FigurePass::bind_bones(const Figure& figure) {
  std::array<glm::mat3x4, max_bones> rows{};
  std::ranges::transform(figure.bones, rows.begin(),
                         [](const glm::mat4& bone) { return glm::mat3x4(glm::transpose(bone)); });
  bones_.write({0, 0}, bones_.size(), rows.data());
  bones_.bind(Unit::bone);
}

void FigurePass::warm_up(bool shadows) {
  // One triangle each way round, a little north of the origin.
  const Mesh mesh = figure_mesh({{{{0, 0, -1}}, {{1, 0, -1}}, {{0, 1, -1}}}, {0, 1, 2, 2, 1, 0}});
  for (const Program* program : {&one_beam_, &many_beams_, &shadow_}) {
    if ((program == &shadow_) != shadows) continue;
    program->use();
    bind_bones({.bones = {glm::mat4(1)}});
    mesh.draw();
  }
}

void FigurePass::draw_shadows(const Shot& shot) {
  shadow_.use();
  for (const Figure& figure : shot.scene->figures) {
    if (!casts_a_seen_shadow(shot, chest_of(figure) - reach_of(figure),
                             chest_of(figure) + reach_of(figure)))
      continue;
    bind_bones(figure);
    shape(figure.kind, Detail::distant).mesh->draw();
  }
}

void FigurePass::draw(const Shot& shot) {
  const Program& program = shot.beam_count > 1 ? many_beams_ : one_beam_;
  program.use();
  for (const Figure& figure : shot.scene->figures) {
    if (!shot.view.touches(chest_of(figure) - reach_of(figure),
                           chest_of(figure) + reach_of(figure)))
      continue;
    const Downlight light = downlight(shot, chest_of(figure));
    bind_bones(figure);
    program.set("gloom", std::span(&figure.gloom, 1));
    program.set("lamp_colour", light.colour);
    program.set("lamp_direction", light.direction);
    const float distance = glm::distance(chest_of(figure), shot.frame.eye);
    const float pixel = distance * 2 * shot.frame.lens.x / shot.frame.lens.z;
    const bool close = shot.size.y > most_lines_without_close_mesh &&
                       pixel < finest_distant_pixel * scale_of(figure);
    shape(figure.kind, close ? Detail::close : Detail::distant).mesh->draw();
  }
}

std::vector<Ember> FigurePass::embers(const Figure& figure) {
  std::vector<Ember> placed;
  for (const FigureVertex& ember : shape(figure.kind, Detail::distant).embers) {
    const glm::mat4& bone = figure.bones.at(ember.bones[0]);
    placed.push_back({bone * glm::vec4(ember.position, 1), -vec3(bone[2]), ember.colour});
  }
  return placed;
}

}  // namespace nightshift::render
