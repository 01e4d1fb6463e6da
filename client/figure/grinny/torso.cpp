// Grinny's torso: a starved, humped trunk in a sagging suit, with its neck, buttons and bow tie.
#include <glm/common.hpp>

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/felt.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/noise.hpp"
#include "client/figure/surface_net.hpp"

namespace nightshift::figure::grinny {
namespace {

constexpr glm::vec3 hump{0, 1.99F, 0.19F};

float tears(glm::vec3 point) {
  const float flank =
      capsule(point, {{0.09F, 1.34F, 0.38F}, 0.025F}, {{0.17F, 1.58F, 0.3F}, 0.055F});
  const float back =
      capsule(point, {{-0.14F, 2.13F, 0.16F}, 0.04F}, {{-0.15F, 1.92F, 0.42F}, 0.06F});
  return std::min(flank, back) + 0.03F * mottle(point * 20.0F);
}

// Whatever wears the suit shows through it.
float ribs(glm::vec3 point) {
  return std::sin((point.y - 0.9F * point.z + 0.5F * std::abs(point.x)) * 72) *
         ease(1.36F, 1.48F, point.y) * ease(1.95F, 1.8F, point.y) *
         ease(0.02F, 0.08F, std::abs(point.x));
}

float spine(glm::vec3 point) {
  const float knobs = 0.032F + 0.012F * std::sin((point.y - point.z) * 55);
  const glm::vec3 lumbar{0, 1.28F, 0.54F};
  const glm::vec3 blades{0, 1.82F, 0.52F};
  const glm::vec3 crest{0, 2.12F, 0.3F};
  const glm::vec3 nape{0, 2.16F, 0.08F};
  return std::min({capsule(point, {lumbar, knobs}, {blades, knobs}),
                   capsule(point, {blades, knobs}, {crest, knobs}),
                   capsule(point, {crest, knobs}, {nape, knobs})});
}

float torso(glm::vec3 point) {
  const glm::vec3 half = folded(point);
  const float chest = capsule(point, {{0, 1.62F, 0.38F}, 0.155F}, {{0, 1.82F, 0.29F}, 0.205F});
  const float back = ellipsoid(point, hump, {0.22F, 0.17F, 0.22F});
  const float belly = ellipsoid(point, {0, 1.19F, 0.38F}, {0.135F, 0.15F, 0.135F});
  const float pelvis = capsule(half, {hips, 0.08F}, {leg.root, 0.075F});
  const float shoulder = capsule(half, {{0.1F, 2.02F, 0.14F}, 0.075F}, {arm.root, 0.074F});
  const float neck = capsule(point, {neck_root + glm::vec3(0, 0, 0.08F), 0.1F},
                             {glm::mix(neck_root, neck_end, 0.7F), 0.062F});

  float solid = join(chest, back, 0.08F);
  solid = join(solid, capsule(point, {waist, 0.075F}, {hips, 0.07F}), 0.12F);
  solid = join(solid, join(belly, pelvis, 0.05F), 0.06F);
  solid = join(solid, std::min(shoulder, neck), 0.06F);
  solid = join(solid, spine(point), 0.03F);
  if (solid > 0.06F) return solid;
  return solid - 0.008F * ribs(point) + 0.008F * blotches(point * glm::vec3(12, 26, 12)) +
         0.018F * ease(0.006F, -0.01F, tears(point));
}

void bind_to_spine(FigureVertex& vertex) {
  const glm::vec3 point = vertex.position;
  const float neck = ease(0.02F, -0.1F, point.z) * ease(0.17F, 0.11F, std::abs(point.x));
  if (point.y > 1.65F) {
    vertex.bones = {bone::chest, bone::neck};
    vertex.blend = neck;
  } else {
    vertex.bones = {bone::pelvis, bone::chest};
    vertex.blend = ease(waist.y - 0.14F, waist.y + 0.16F, point.y);
  }
}

void paint_torso(FigureVertex& vertex) {
  const glm::vec3 point = vertex.position;
  const float bib = ellipsoid(point, {0, 1.35F, 0.24F}, {0.105F, 0.3F, 0.17F});
  glm::vec3 felt = worn(glm::mix(colour::blue, colour::cream, ease(0.01F, -0.01F, bib)), point);
  const float drool = ease(0.15F, 0.03F, std::abs(point.x)) * ease(0.42F, 0.35F, point.z) *
                      ease(1.05F, 1.55F, point.y);
  felt = glm::mix(felt, colour::rust, 0.85F * drool * streaks(point));
  vertex.colour = felt * (1 - 0.7F * ease(0, -0.8F, ribs(point)));
  paint_tear(vertex, tears(point));
  // Darken the end of the neck, which is inside the head and could be seen down the throat.
  const float outside = ease(0.1F, 0.16F, glm::distance(point, neck_end));
  vertex.colour *= outside;
  vertex.openness *= outside;
  bind_to_spine(vertex);
}

glm::vec3 on_front(float x, float y) { return land_on(torso, {x, y, 0}, {0, 0, 1}); }

void add_buttons(FigureMesh& mesh) {
  for (const float height : {1.1F, 1.19F}) {
    FigureVertex button{
        .position = on_front(0, height), .colour = {0.17F, 0.11F, 0.02F}, .gloss = 0.5F};
    bind_to_spine(button);
    add_bead(mesh, {button.position, 0.028F}, 0.45F, button);
  }
}

// The bow tie has slipped down the chest, and one wing has come undone.
void add_bow_tie(FigureMesh& mesh, Detail detail) {
  const glm::vec3 knot = on_front(0, 1.3F) - glm::vec3(0, 0, 0.03F);
  const auto finish = [](FigureVertex& vertex, float /*along*/) {
    constexpr glm::vec3 red{0.13F, 0.01F, 0.016F};
    const float crumple = blotches(vertex.position * glm::vec3(18, 55, 30));
    vertex.position += vertex.normal * 0.016F * crumple;
    vertex.colour = glm::mix(red, colour::grime * 0.5F,
                             ease(-0.3F, 0.5F, mottle(vertex.position * 28.0F) - 0.5F * crumple));
    vertex.bones = {bone::chest, bone::chest};
  };
  for (const glm::vec3 wing : {glm::vec3(0.2F, 0.01F, -0.03F), glm::vec3(-0.17F, -0.11F, -0.04F)}) {
    add_tube(mesh,
             {.knots = {{knot, 0.014F}, {knot + wing * 0.85F, 0.078F}, {knot + wing, 0}},
              .sides = by_detail(detail, 6, 10),
              .rings_per_span = by_detail(detail, 2, 4),
              .broad = {0, 1, 0},
              .flatness = 0.3F},
             finish);
  }
  FigureVertex middle{.position = knot};
  finish(middle, 0);
  add_bead(mesh, {knot, 0.027F}, 1, middle);
}

}  // namespace

FigureMesh build_torso(Detail detail) {
  FigureMesh mesh = surface_net(torso, {.low = {-0.52F, 0.86F, -0.4F},
                                        .high = {0.52F, 2.3F, 0.68F},
                                        .cell = by_detail(detail, 0.046F, 0.028F)});
  for (FigureVertex& vertex : mesh.vertices) paint_torso(vertex);
  add_buttons(mesh);
  add_bow_tie(mesh, detail);
  return mesh;
}

}  // namespace nightshift::figure::grinny
