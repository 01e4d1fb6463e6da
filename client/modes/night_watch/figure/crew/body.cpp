#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/trim.hpp"
#include "client/modes/night_watch/figure/crew/anatomy.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"

namespace nightshift::figure::crew {
namespace {

constexpr glm::vec3 leather{0.022F, 0.016F, 0.012F};

glm::vec3 cloth_of(Overalls overalls) {
  static constexpr std::array<glm::vec3, 6> colours{{{0.03F, 0.09F, 0.3F},
                                                     {0.035F, 0.17F, 0.055F},
                                                     {0.55F, 0.17F, 0.015F},
                                                     {0.14F, 0.145F, 0.155F},
                                                     {0.52F, 0.52F, 0.5F},
                                                     {0.16F, 0.014F, 0.035F}}};
  return colours.at(static_cast<std::size_t>(overalls));
}

float crease(glm::vec3 point) { return blotches(point * glm::vec3(14, 32, 14) + point.x * 18); }

Clay sculpt_trunk(const Face& face) {
  const glm::vec3 cloth = cloth_of(face.overalls);
  const float chest = face.feminine ? 0.148F : 0.168F;
  Clay trunk;
  trunk.add({{0, 1.26F, 0}, {chest, 0.14F, 0.108F}, {0, 1.06F, 0}, {chest - 0.022F, 0.1F, 0.1F}},
            cloth);
  trunk.add({{0, 0.93F, -0.005F}, {0.172F, 0.12F, 0.112F}}, cloth, 0.04F);
  trunk.add(paired(rod({{0.04F, 1.385F, -0.015F}, 0.045F}, {{0.175F, 1.35F, 0}, 0.052F})), cloth,
            0.04F);
  if (face.feminine) trunk.add(paired({{0.062F, 1.24F, 0.07F}, glm::vec3(0.058F)}), cloth, 0.05F);
  add_outerwear(trunk, face);
  trunk.dye({{0, 1.44F, 0.07F}, {0.06F, 0.05F, 0.06F}, {0, 1.36F, 0.1F}, {0.012F, 0.012F, 0.04F}},
            colour_of(face.skin));
  return trunk;
}

// The collar, the zip, the pockets, the belt and the badge.
void add_fittings(FigureMesh& mesh, const Clay& trunk, glm::vec3 cloth) {
  const auto on = [&](float x, float y, float radius) { return Knot{trunk.front(x, y), radius}; };
  const Stuff hem{cloth * 0.4F};
  add_cord(mesh,
           {on(0, 1.35F, 0.004F), on(0, 1.25F, 0.004F), on(0, 1.12F, 0.004F), on(0, 0.92F, 0.004F)},
           {{0.3F, 0.29F, 0.25F}, 0.7F}, 4);
  for (const float out : {-1.0F, 1.0F}) {
    add_cord(mesh,
             {{{0, 1.45F, -0.065F}, 0.014F},
              {{0.066F * out, 1.44F, -0.02F}, 0.016F},
              on(0.062F * out, 1.39F, 0.018F),
              on(0.008F * out, 1.345F, 0.005F)},
             {cloth * 1.2F});
    add_cord(mesh,
             {on(0.04F * out, 1.27F, 0.003F), on(0.08F * out, 1.27F, 0.003F),
              on(0.12F * out, 1.27F, 0.003F)},
             hem, 4, 1);
    add_cord(mesh,
             {on(0.04F * out, 1.27F, 0.002F), on(0.042F * out, 1.19F, 0.002F),
              on(0.115F * out, 1.19F, 0.002F), on(0.12F * out, 1.27F, 0.002F)},
             hem, 4, 1);
  }
  add_tube(mesh,
           {.knots = {on(0.05F, 1.305F, 0), on(0.052F, 1.305F, 0.016F), on(0.112F, 1.305F, 0.016F),
                      on(0.114F, 1.305F, 0)},
            .sides = 4,
            .broad = {0, 1, -0.3F},
            .flatness = 0.6F},
           plain({.colour = {0.5F, 0.47F, 0.38F}}));
  add_tube(mesh,
           {.knots = {{{0, 0.99F, -0.003F}, 0.166F}, {{0, 1.03F, -0.003F}, 0.156F}},
            .sides = 14,
            .flatness = 0.72F},
           plain({.colour = leather}));
}

void add_trunk(FigureMesh& mesh, const Face& face, Detail detail) {
  const Clay clay = sculpt_trunk(face);
  FigureMesh trunk = clay.mesh(detail == Detail::close ? 0.011F : 0.03F, 2);
  for (FigureVertex& vertex : trunk.vertices) {
    vertex.colour *= 0.9F + 0.35F * crease(vertex.position);
    wear_out(vertex, face);
  }
  add_fittings(trunk, clay, cloth_of(face.overalls) * 0.6F);
  for (FigureVertex& vertex : trunk.vertices) {
    vertex.bones = {bone::pelvis, bone::chest};
    vertex.blend = ease(0.98F, 1.16F, vertex.position.y);
  }
  const float neck = face.feminine ? 0.046F : 0.054F;
  add_tube(
      trunk,
      {.knots = {{{0, 1.39F, 0}, 1.25F * neck}, {{0, 1.46F, 0}, neck}, {{0, 1.59F, 0.005F}, neck}},
       .sides = 12,
       .rings_per_span = 3},
      [&](FigureVertex& vertex, float along) {
        vertex.colour = colour_of(face.skin);
        vertex.gloss = 0.4F;
        vertex.openness = glm::mix(0.9F, 0.4F, ease(0.7F, 1.5F, along));
        vertex.bones = {bone::chest, bone::head};
        vertex.blend = ease(0.8F, 1.9F, along);
      });
  attach(mesh, trunk, glm::vec3(0));
}

// The palm faces the front at rest, so the back of the hand faces the front when it is held up.
FigureMesh build_hand(glm::vec3 skin, std::size_t side) {
  FigureMesh hand;
  add_tube(hand,
           {.knots = {{{0, 0.01F, 0}, 0.026F},
                      {{0, -0.04F, 0}, 0.04F},
                      {{0, -0.085F, 0.004F}, 0.04F},
                      {{0, -0.095F, 0.004F}, 0}},
            .sides = 8,
            .flatness = 0.45F},
           plain({.colour = skin, .gloss = 0.4F}));
  for (const float across : {-0.029F, -0.01F, 0.01F, 0.029F}) {
    const float length = 0.082F - 0.6F * std::abs(across);
    add_cord(hand,
             {{{across, -0.08F, 0.004F}, 0.01F},
              {{1.15F * across, -0.085F - 0.55F * length, 0.012F}, 0.009F},
              {{1.2F * across, -0.08F - length, 0.028F}, 0.008F},
              {{1.2F * across, -0.087F - length, 0.033F}, 0}},
             {skin, 0.4F}, 5, 1);
  }
  add_cord(hand,
           {{on_side({-0.025F, -0.02F, 0.004F}, side), 0.014F},
            {on_side({-0.054F, -0.075F, 0.02F}, side), 0.01F},
            {on_side({-0.056F, -0.09F, 0.026F}, side), 0}},
           {skin, 0.4F}, 5, 1);
  return on_bone(hand, bone::hand[side]);
}

void add_limbs(FigureMesh& mesh, const Face& face, std::size_t side, int sides) {
  const glm::vec3 skin = colour_of(face.skin);
  const auto clothed = [&](Pair<Bone> bones) {
    return [&face, bones](FigureVertex& vertex, float along) {
      vertex.position += vertex.normal * 0.009F * crease(vertex.position);
      vertex.colour = cloth_of(face.overalls) * (0.85F + 0.4F * crease(vertex.position));
      wear_out(vertex, face);
      vertex.bones = bones;
      vertex.blend = ease(1.75F, 2.25F, along);
    };
  };
  // The sleeves are rolled up.
  const Limb arm = on_side(build.arm, side);
  const auto along_forearm = [&](float share) { return glm::mix(arm.joint, arm.tip, share); };
  add_tube(mesh,
           {.knots = {{arm.root + glm::vec3(0, 0.045F, 0), 0},
                      {arm.root, 0.056F},
                      {arm.joint, 0.05F},
                      {along_forearm(0.08F), 0.056F},
                      {along_forearm(0.13F), 0.035F}},
            .sides = sides,
            .rings_per_span = 3},
           clothed({bone::upper_arm[side], bone::forearm[side]}));
  FigureMesh forearm;
  add_cord(forearm, {{arm.joint, 0.042F}, {along_forearm(0.35F), 0.044F}, {arm.tip, 0.028F}},
           {skin, 0.4F}, sides);
  append(mesh, on_bone(forearm, bone::forearm[side]));
  attach(mesh, build_hand(skin, side), arm.tip);

  const Limb leg = on_side(build.leg, side);
  add_tube(mesh,
           {.knots = {{leg.root + glm::vec3(0, 0.08F, 0), 0.04F},
                      {leg.root, 0.088F},
                      {leg.joint, 0.07F},
                      {leg.tip + glm::vec3(0, 0.02F, 0), 0.058F}},
            .sides = sides,
            .rings_per_span = 4},
           clothed({bone::thigh[side], bone::shin[side]}));
  add_bead(mesh, {{leg.tip.x, 0.056F, -0.045F}, 0.057F}, 2.4F,
           {.colour = leather, .gloss = 0.5F, .bones = {bone::foot[side], bone::foot[side]}});
}

}  // namespace

FigureMesh build_body(const Face& face, Detail detail) {
  FigureMesh mesh;
  add_trunk(mesh, face, detail);
  for (const std::size_t side : both_sides)
    add_limbs(mesh, face, side, detail == Detail::close ? 12 : 7);
  return mesh;
}

FigureMesh build_mesh(const Face& face, Detail detail) {
  FigureMesh mesh = build_head(face, detail);
  append(mesh, build_body(face, detail));
  // Darken the colours, or a flashlight at arm's length would bleach what a photograph shows.
  // Less light reaches the lower parts, and those that face down.
  for (FigureVertex& vertex : mesh.vertices) {
    vertex.colour *= glm::vec3(0.36F, 0.38F, 0.42F);
    vertex.openness *= glm::mix(0.5F, 1.0F, ease(0.6F, 1.6F, vertex.position.y)) *
                       glm::mix(0.4F, 1.0F, ease(-0.8F, 0.3F, vertex.normal.y));
  }
  return mesh;
}

}  // namespace nightshift::figure::crew
