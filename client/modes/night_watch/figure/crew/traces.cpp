#include "client/modes/night_watch/figure/crew/traces.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/projection.hpp"
#include "client/figure/trim.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::crew {
namespace {

constexpr Stuff fluorescence{{1.6F, 3.6F, 1.2F}, 0, 0.45F};
constexpr float lift = 0.006F;  // above the skin

// Points in a square that runs from -1 to 1, each with a radius. A single point is a dot.
using Stroke = std::vector<glm::vec3>;
using Pattern = std::vector<Stroke>;

Pattern spatter() {
  constexpr float golden_angle = 2.39996F;
  Pattern dots;
  for (int i = 0; i < 13; ++i) {
    const auto turn = static_cast<float>(i);
    const glm::vec2 out = heading(golden_angle * turn) * std::sqrt(turn / 13);
    dots.push_back({{out, 0.075F + 0.085F * chance(i, 320)}});
  }
  return dots;
}

Pattern drips() {
  Pattern runs{
      {{-0.85F, 0.8F, 0.06F}, {-0.3F, 0.85F, 0.14F}, {0.3F, 0.8F, 0.14F}, {0.85F, 0.85F, 0.06F}}};
  for (const glm::vec2 end :
       {glm::vec2(-0.66F, -0.2F), {-0.22F, -0.85F}, {0.22F, 0.1F}, {0.66F, -0.55F}}) {
    runs.push_back({{end.x, 0.8F, 0.08F}, {end.x, end.y, 0.04F}});
    runs.push_back({{end, 0.12F}});
  }
  return runs;
}

Pattern smudge() {
  Pattern fingers;
  for (const float y : {-0.66F, -0.22F, 0.22F, 0.66F}) {
    const float start = -0.85F + 0.25F * std::abs(y);
    fingers.push_back({{start, y - 0.12F, 0.15F}, {0, y + 0.06F, 0.12F}, {0.9F, y + 0.1F, 0.02F}});
    fingers.push_back({{start, y - 0.12F, 0.15F}});
  }
  return fingers;
}

Pattern seam() {
  // The seam lies low in the square, so that on a face it is clear of glasses.
  const auto height_at = [](float x) { return 0.18F * x - 0.55F; };
  Pattern stitches{{{-0.9F, height_at(-0.9F), 0.04F}, {0.9F, height_at(0.9F), 0.04F}}};
  for (const float x : {-0.68F, -0.34F, 0.0F, 0.34F, 0.68F}) {
    stitches.push_back(
        {{x + 0.06F, height_at(x) - 0.3F, 0.05F}, {x - 0.06F, height_at(x) + 0.3F, 0.05F}});
  }
  return stitches;
}

Pattern grip() {
  Pattern hand{{{0, -0.7F, 0.32F}}};
  for (const float out : {-1.0F, 0.0F, 1.0F}) {
    const float reach = 1 - 0.2F * std::abs(out);
    hand.push_back({{0.15F * out, -0.6F, 0.1F},
                    {0.52F * out, 0, 0.07F},
                    {0.62F * out, 0.15F, 0.11F},
                    {0.7F * out, 0.35F, 0.07F},
                    {0.8F * out, reach, 0.025F}});
  }
  return hand;
}

Pattern pattern_of(Trace trace) {
  switch (trace) {
    case Trace::spatter:
      return spatter();
    case Trace::drips:
      return drips();
    case Trace::smudge:
      return smudge();
    case Trace::seam:
      return seam();
    case Trace::grip:
      return grip();
    case Trace::none:
      break;
  }
  return {};
}

// Where a pattern's square lies on the body at rest, seen from the front or from behind.
struct Patch {
  glm::vec2 middle{0};
  glm::vec2 across{0};
  glm::vec2 up{0};
  float facing = -1;  // along z
};

std::vector<Patch> patches_at(std::size_t place) {
  constexpr std::array<Patch, 3> on_trunk{{{{0, 1.625F}, {0.07F, 0}, {0, 0.085F}},
                                           {{0, 1.42F}, {0.054F, 0}, {0, 0.052F}},
                                           {{0, 1.21F}, {0.11F, 0}, {0, 0.11F}}}};
  if (place < on_trunk.size()) return {on_trunk[place]};
  // The back of a forearm is seen when the arm is held up, so its patch is upside down.
  std::vector<Patch> patches;
  for (const std::size_t side : both_sides) {
    const Limb arm = on_side(build.arm, side);
    const glm::vec2 middle = glm::mix(arm.joint, arm.tip, 0.5F);
    const glm::vec2 up = (arm.joint - arm.tip) * 0.3F;
    patches.push_back({middle, {0.034F, 0}, up, -1});
    patches.push_back({middle, {0.034F, 0}, -up, 1});
  }
  return patches;
}

// The part of the body that a patch covers.
class Canvas {
 public:
  Canvas(const FigureMesh& body, const Patch& patch) : patch_(patch) {
    const float reach = glm::length(patch.across + patch.up) + 0.08F;
    for (std::size_t i = 0; i < body.indices.size(); i += 3) {
      const auto corner = [&](std::size_t n) { return body.vertices[body.indices[i + n]]; };
      if (glm::distance(glm::vec2(corner(0).position), patch.middle) > reach) continue;
      triangles_.push_back(
          {{corner(0).position, corner(1).position, corner(2).position}, corner(0)});
    }
  }

  // A vertex just above the outermost surface at a point of the square, if there is one.
  std::optional<FigureVertex> over(glm::vec2 point) const {
    const glm::vec2 flat = patch_.middle + patch_.across * point.x + patch_.up * point.y;
    std::optional<FigureVertex> found;
    for (const auto& [corners, vertex] : triangles_) {
      const auto shares = shares_in(corners, flat);
      if (!shares) continue;
      const float z =
          glm::dot(*shares, {corners[0].z, corners[1].z, corners[2].z}) + lift * patch_.facing;
      if (found && (z - found->position.z) * patch_.facing <= 0) continue;
      found = {.position = {flat, z},
               .colour = fluorescence.colour,
               .openness = 0,
               .glow = fluorescence.glow,
               .bones = vertex.bones,
               .blend = vertex.blend};
    }
    return found;
  }

  float scale() const { return std::sqrt(glm::length(patch_.across) * glm::length(patch_.up)); }

 private:
  Patch patch_;
  std::vector<std::pair<std::array<glm::vec3, 3>, FigureVertex>> triangles_;
};

void paint(FigureMesh& mesh, const Canvas& canvas, const Stroke& stroke) {
  if (stroke.size() == 1) {
    if (const auto spot = canvas.over(stroke[0]))
      add_bead(mesh, {spot->position, stroke[0].z * canvas.scale()}, 0.5F, *spot);
    return;
  }
  constexpr float spacing = 0.12F;
  Tube line{.sides = 4, .broad = {0.01F, 0.02F, 1}};
  std::vector<FigureVertex> spots;
  for (std::size_t i = 1; i < stroke.size(); ++i) {
    const int steps =
        static_cast<int>(std::ceil(glm::distance(stroke[i - 1], stroke[i]) / spacing));
    for (int step = i == 1 ? 0 : 1; step <= steps; ++step) {
      const glm::vec3 point =
          glm::mix(stroke[i - 1], stroke[i], static_cast<float>(step) / static_cast<float>(steps));
      const auto spot = canvas.over(point);
      if (!spot) continue;
      spots.push_back(*spot);
      line.knots.push_back({spot->position, point.z * canvas.scale()});
    }
  }
  if (spots.size() < 2) return;
  add_tube(mesh, line, [&](FigureVertex& vertex, float along) {
    plain(spots[static_cast<std::size_t>(along)])(vertex, along);
  });
}

}  // namespace

FigureMesh build_traces(const Face& face, const Traces& traces) {
  const FigureMesh body = build_mesh(face, Detail::distant);
  FigureMesh mesh;
  for (std::size_t place = 0; place < traces.size(); ++place) {
    for (const Patch& patch : patches_at(place)) {
      const Canvas canvas(body, patch);
      for (const Stroke& stroke : pattern_of(traces[place])) paint(mesh, canvas, stroke);
    }
  }
  for (FigureVertex& vertex : mesh.vertices)
    vertex.colour *= 0.8F + 0.35F * blotches(vertex.position * 70.0F);
  return mesh;
}

}  // namespace nightshift::figure::crew
