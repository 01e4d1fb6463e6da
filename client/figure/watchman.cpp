#include "client/figure/watchman.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/player_colour.hpp"
#include "client/figure/skeleton.hpp"
#include "client/figure/tube.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::watchman {
namespace {

namespace bone {
constexpr Bone trunk = 0;
constexpr Bone head = 1;
constexpr Bone flashlight = 2;
constexpr Bone bulb = 3;
constexpr Pair<Bone> upper_arm{4, 5};
constexpr Pair<Bone> forearm{6, 7};
constexpr Pair<Bone> thigh{8, 9};
constexpr Pair<Bone> shin{10, 11};
constexpr Pair<Bone> boot{12, 13};
constexpr Bone camera = 14;  // no vertex is bound to this bone
}  // namespace bone

constexpr glm::vec3 hips{0, 0.92F, 0};
constexpr glm::vec3 neck{0, 1.5F, 0};
constexpr Limb arm{{0.2F, 1.41F, 0}, {0.25F, 1.13F, 0.05F}, {0.25F, 0.87F, -0.06F}};
constexpr Limb leg{{0.09F, 0.92F, 0}, {0.1F, 0.5F, -0.06F}, {0.1F, 0.08F, 0.01F}};
constexpr glm::vec3 glass = arm.tip + glm::vec3(0, 0, -0.2F);

constexpr glm::vec3 shirt{0.2F, 0.19F, 0.14F};
constexpr glm::vec3 navy{0.02F, 0.026F, 0.055F};
constexpr glm::vec3 leather{0.012F, 0.01F, 0.009F};
constexpr glm::vec3 skin{0.42F, 0.26F, 0.18F};
constexpr glm::vec3 brass{0.6F, 0.42F, 0.1F};

FigureVertex look(glm::vec3 colour, Bone owner, float gloss = 0) {
  return {.colour = colour, .gloss = gloss, .bones = {owner, owner}};
}

// An upright tube, from pairs of height and radius.
Tube column(std::initializer_list<glm::vec2> profile, float flatness, int sides) {
  Tube tube{.sides = sides, .rings_per_span = 2, .flatness = flatness};
  for (const glm::vec2 ring : profile) tube.knots.push_back({{0, ring.x, 0}, ring.y});
  return tube;
}

void add_trunk(FigureMesh& mesh, int sides) {
  const auto add = [&](std::initializer_list<glm::vec2> profile, glm::vec3 colour) {
    add_tube(mesh, column(profile, 0.66F, sides), plain(look(colour, bone::trunk)));
  };
  add({{0.8F, 0}, {0.86F, 0.17F}, {1, 0.172F}}, navy);
  add({{0.97F, 0.18F}, {1.02F, 0.18F}}, leather);
  add({{1, 0.17F}, {1.15F, 0.18F}, {1.36F, 0.205F}, {1.45F, 0.19F}, {1.51F, 0.06F}}, shirt);
  add_tube(mesh,
           {.knots = {{{0, 1.48F, -0.085F}, 0.014F},
                      {{0, 1.38F, -0.138F}, 0.022F},
                      {{0, 1.18F, -0.128F}, 0.03F},
                      {{0, 1.13F, -0.124F}, 0}},
            .flatness = 0.3F},
           plain(look(navy, bone::trunk)));
  add_bead(mesh, {{-0.1F, 1.34F, -0.12F}, 0.028F}, 0.3F, look(brass, bone::trunk, 0.8F));
  add_bead(mesh, {{0, 0.995F, -0.12F}, 0.026F}, 0.3F, look(brass, bone::trunk, 0.8F));
}

void add_head(FigureMesh& mesh, int sides) {
  const Tube face =
      column({{1.46F, 0.05F}, {1.52F, 0.048F}, {1.55F, 0.068F}, {1.62F, 0.08F}, {1.7F, 0.078F}},
             1.18F, sides);
  add_tube(mesh, face, [](FigureVertex& vertex, float along) {
    constexpr glm::vec3 hair{0.035F, 0.025F, 0.018F};
    const float behind = ease(0, 0.03F, vertex.position.z) * ease(1.5F, 2.5F, along);
    plain(look(glm::mix(skin, hair, behind), bone::head))(vertex, along);
    vertex.openness = glm::mix(1.0F, 0.25F, ease(2.6F, 3.6F, along));  // under the peak
  });
  add_bead(mesh, {{0, 1.6F, -0.094F}, 0.014F}, 1.3F, look(skin, bone::head));
  for (const std::size_t side : both_sides) {
    add_bead(mesh, {on_side({0.032F, 1.632F, -0.084F}, side), 0.01F}, 0.5F,
             look(leather, bone::head));
  }

  add_tube(mesh,
           column({{1.665F, 0.085F}, {1.71F, 0.088F}, {1.745F, 0.112F}, {1.77F, 0}}, 1.15F, sides),
           plain(look(navy, bone::head)));
  add_tube(mesh,
           {.knots = {{{0, 1.68F, -0.04F}, 0.085F},
                      {{0, 1.665F, -0.14F}, 0.07F},
                      {{0, 1.655F, -0.17F}, 0}},
            .flatness = 0.1F},
           plain(look(leather, bone::head, 0.7F)));
  add_bead(mesh, {{0, 1.715F, -0.11F}, 0.017F}, 0.3F, look(brass, bone::head, 0.8F));
}

void add_limb(FigureMesh& mesh, const Limb& limb, float girth, glm::vec3 colour, Pair<Bone> bones,
              int sides) {
  const Tube sleeve{.knots = {{limb.root + glm::vec3(0, 0.05F, 0), 0},
                              {limb.root, girth},
                              {limb.joint, girth * 0.8F},
                              {limb.tip + glm::vec3(0, 0.03F, 0), girth * 0.62F}},
                    .sides = sides,
                    .rings_per_span = 4};
  add_tube(mesh, sleeve, [&](FigureVertex& vertex, float along) {
    const float crease = blotches(vertex.position * glm::vec3(12, 30, 12));
    vertex.position += vertex.normal * 0.005F * crease;
    vertex.colour = colour * (1 + 0.25F * crease);
    vertex.bones = bones;
    vertex.blend = ease(1.7F, 2.3F, along);
  });
}

void add_flashlight(FigureMesh& mesh, int sides) {
  const auto knot = [](float back, float radius) {
    return Knot{glass + glm::vec3(0, 0, back), radius};
  };
  add_tube(mesh,
           {.knots = {knot(0.3F, 0), knot(0.29F, 0.02F), knot(0.08F, 0.02F), knot(0.05F, 0.036F),
                      knot(0, 0.038F), knot(-0.002F, 0)},
            .sides = sides},
           plain(look(leather * 3.0F, bone::flashlight, 0.7F)));
  FigureVertex bulb = look({1, 0.85F, 0.6F}, bone::bulb);
  bulb.glow = 1;
  add_bead(mesh, knot(0, 0.032F), 0.4F, bulb);
}

// Reflective tape round the cap, the chest and the arms. It glows a little, to show in the dark.
void add_bands(FigureMesh& mesh, glm::vec4 colour, int sides) {
  const auto add = [&](const Tube& band, Bone owner) {
    FigureVertex tape = look(0.5F * glm::convertSRGBToLinear(glm::vec3(colour)), owner);
    tape.glow = 0.15F;
    add_tube(mesh, band, plain(tape));
  };
  add(column({{1.672F, 0.091F}, {1.715F, 0.096F}}, 1.15F, sides), bone::head);
  add(column({{1.17F, 0.19F}, {1.28F, 0.203F}}, 0.7F, sides), bone::trunk);
  for (const std::size_t side : both_sides) {
    const Limb own = on_side(arm, side);
    add({.knots = {{glm::mix(own.root, own.joint, 0.25F), 0.065F},
                   {glm::mix(own.root, own.joint, 0.6F), 0.061F}},
         .sides = sides},
        bone::upper_arm[side]);
  }
}

}  // namespace

FigureMesh build_mesh(Detail detail, std::uint32_t variant) {
  const int sides = detail == Detail::close ? 14 : 8;
  FigureMesh mesh;
  add_trunk(mesh, sides);
  add_head(mesh, sides);
  add_flashlight(mesh, sides);
  for (const std::size_t side : both_sides) {
    add_limb(mesh, on_side(arm, side), 0.058F, shirt, {bone::upper_arm[side], bone::forearm[side]},
             sides);
    add_limb(mesh, on_side(leg, side), 0.09F, navy, {bone::thigh[side], bone::shin[side]}, sides);
    add_bead(mesh, {on_side(arm.tip, side), 0.044F}, 1.1F, look(skin, bone::forearm[side]));
    add_bead(mesh, {on_side({leg.tip.x, 0.058F, -0.045F}, side), 0.058F}, 2.4F,
             look(leather, bone::boot[side], 0.5F));
  }
  if (variant >= first_banded_look)
    add_bands(mesh, player_colours.at(variant - first_banded_look), sides);
  return mesh;
}

Figure posed(const Pose& pose) {
  Figure figure{.kind = &watchman_model, .position = pose.position};
  if (pose.player != EntityId::none)
    figure.look = first_banded_look + static_cast<std::uint32_t>(colour_index(pose.player));
  auto& bones = figure.bones;
  bones.fill(glm::mat4(1));
  const glm::vec3 travel = rotation({.yaw = -pose.yaw}) * pose.travel;
  const float pace = glm::length(travel);
  const float stride = std::cos(pi * pose.steps);

  const float dip = pace * (0.03F + 0.06F * stride * stride) + 0.3F * pose.cower;
  bones[bone::trunk] = bone_at(
      hips, hips + glm::vec3(0, -dip, 0.12F * pose.cower),
      rotation({.yaw = -0.12F * stride * pace, .pitch = 0.16F * travel.z + 0.4F * pose.cower}));
  const glm::mat3 aim = rotation({.pitch = pose.pitch});
  bones[bone::head] =
      bone_at(neck, carried(bones[bone::trunk], neck), rotation({.pitch = 0.6F * pose.pitch}));
  bones[bone::camera] = bone_at(
      glm::vec3(0), carried(bones[bone::trunk], neck) + aim * glm::vec3(0, -0.17F, -0.3F), aim);

  for (const std::size_t side : both_sides) {
    const float swing = stride * outwards(side);
    const float lift = std::max(-std::sin(pi * pose.steps) * outwards(side), 0.0F);
    const Limb own_leg = on_side(leg, side);
    const PosedLimb step = reach_for(
        own_leg, carried(bones[bone::trunk], own_leg.root),
        own_leg.tip + travel * 0.42F * swing + glm::vec3(0, 0.26F * pace * lift, 0), {0, 0, -1});
    bones[bone::thigh[side]] = step.upper;
    bones[bone::shin[side]] = step.lower;
    bones[bone::boot[side]] = bone_at(own_leg.tip, step.tip, rotation({.pitch = -pace * lift}));

    const Limb own_arm = on_side(arm, side);
    const glm::vec3 shoulder = carried(bones[bone::trunk], own_arm.root);
    const glm::vec3 left_hand =
        pose.carrying ? shoulder + glm::vec3(0, -0.3F, -0.3F)
                      : own_arm.tip + glm::vec3(0, 0.15F * pace, 0) - travel * 0.22F * swing;
    const glm::vec3 hand = side == 1 ? shoulder + glm::mix(aim * glm::vec3(0, -0.16F, -0.4F),
                                                           {0, -0.28F, -0.14F}, pose.cower)
                                     : left_hand;
    const glm::vec3 grip = carried(bones[bone::camera], on_side({0.125F, 0.04F, 0.03F}, side));
    const PosedLimb reach = reach_for(own_arm, shoulder, pose.photographing ? grip : hand,
                                      on_side({0.3F, -0.5F, 1}, side));
    bones[bone::upper_arm[side]] = reach.upper;
    bones[bone::forearm[side]] = reach.lower;
    if (side == 1)
      bones[bone::flashlight] = bone_at(arm.tip, reach.tip, aim * (pose.photographing ? 0.01F : 1));
  }
  // An unlit bulb is hidden by shrinking its bone.
  bones[bone::bulb] = hinged(bones[bone::flashlight], glass, glm::mat3(pose.shining ? 1 : 0.01F));

  const glm::mat4 to_world = bone_at(glm::vec3(0), pose.position, rotation({.yaw = pose.yaw}));
  for (glm::mat4& matrix : bones) matrix = to_world * matrix;
  return figure;
}

glm::vec3 lens(const Figure& figure) {
  return carried(figure.bones[bone::flashlight], glass - glm::vec3(0, 0, 0.03F));
}

glm::mat4 camera_grip(const Figure& figure) { return figure.bones[bone::camera]; }

glm::vec3 free_hand(const Figure& figure) {
  return carried(figure.bones[bone::forearm[0]], on_side(arm.tip, 0));
}

}  // namespace nightshift::figure::watchman
