// Grinny's limbs: sleeves that hang on sticks, long jointed fingers, and small feet.
#include <glm/common.hpp>

#include "client/figure/grinny/anatomy.hpp"
#include "client/figure/grinny/felt.hpp"
#include "client/figure/grinny/parts.hpp"
#include "client/figure/noise.hpp"

namespace nightshift::figure::grinny {
namespace {

// Felt that has been dragged over the floor for years.
glm::vec3 soiled(glm::vec3 dye, glm::vec3 point) {
  return glm::mix(worn(dye, point), colour::grime, 0.55F * ease(0.8F, 0, point.y));
}

// A sleeve's girth at the root, the joint and the tip of its limb.
struct Sleeve {
  float root = 0;
  float joint = 0;
  float tip = 0;
  float tear = 0;  // where the felt has worn through, from 0 to 6 along the sleeve
};

void add_sleeve(FigureMesh& mesh, const Limb& limb, Sleeve sleeve, Pair<Bone> bones,
                Detail detail) {
  const auto upper = [&](float share) { return glm::mix(limb.root, limb.joint, share); };
  const auto lower = [&](float share) { return glm::mix(limb.joint, limb.tip, share); };
  const Tube tube{.knots = {{upper(-0.04F), sleeve.root},
                            {upper(0.4F), sleeve.root * 0.72F},
                            {upper(0.87F), sleeve.joint * 0.62F},
                            {limb.joint, sleeve.joint},
                            {lower(0.14F), sleeve.joint * 0.72F},
                            {lower(0.6F), sleeve.tip * 1.2F},
                            {lower(1.03F), sleeve.tip}},
                  .sides = by_detail(detail, 6, 8),
                  .rings_per_span = by_detail(detail, 3, 6)};
  add_tube(mesh, tube, [&](FigureVertex& vertex, float along) {
    const glm::vec3 point = vertex.position;
    const float wrinkle = blotches(point * glm::vec3(14, 34, 14));
    const float bare = ease(0.4F, 0.25F, std::abs(along - sleeve.tear) + 0.25F * wrinkle);
    vertex.position += vertex.normal * (0.009F * wrinkle - 0.016F * bare);
    vertex.colour = soiled(colour::blue, point) * (0.85F + 0.35F * wrinkle);
    vertex.colour = glm::mix(vertex.colour, colour::rust * 0.7F, bare);
    vertex.gloss = 0.4F * bare;
    vertex.bones = bones;
    vertex.blend = ease(2.4F, 3.6F, along);
  });
}

// The suit was made for shorter limbs, and its sleeves end in rags part of the way down.
void add_rag(FigureMesh& mesh, Knot top, Knot hem, Bone owner, Detail detail) {
  const Tube rag{.knots = {top, hem},
                 .sides = by_detail(detail, 8, 14),
                 .rings_per_span = by_detail(detail, 2, 3)};
  add_tube(mesh, rag, [&](FigureVertex& vertex, float along) {
    const float fray = blotches(hem.at * 9.0F + vertex.normal * 3.1F);
    vertex.position += ((hem.at - top.at) * 0.75F + vertex.normal * 0.02F) * fray * along * along;
    vertex.colour = soiled(colour::blue, vertex.position) * (1 + 0.5F * fray * along);
    vertex.bones = {owner, owner};
  });
}

void add_rags(FigureMesh& mesh, std::size_t side, Detail detail) {
  const Limb own_arm = on_side(arm, side);
  const Limb own_leg = on_side(leg, side);
  const float cuff = side == 0 ? 0.2F : 0.45F;
  add_rag(mesh, {glm::mix(own_arm.joint, own_arm.tip, cuff), 0.036F},
          {glm::mix(own_arm.joint, own_arm.tip, cuff + 0.3F), 0.066F}, bone::forearm[side], detail);
  add_rag(mesh, {glm::mix(own_leg.joint, own_leg.tip, 0.12F), 0.04F},
          {glm::mix(own_leg.joint, own_leg.tip, 0.45F), 0.066F}, bone::shin[side], detail);
  add_rag(mesh, {own_arm.root, 0.07F}, {glm::mix(own_arm.root, own_arm.joint, 0.3F), 0.08F},
          bone::upper_arm[side], detail);
}

void add_finger(FigureMesh& mesh, std::size_t side, glm::vec3 root, glm::vec3 reach,
                Detail detail) {
  constexpr glm::vec3 claw{0.3F, 0.27F, 0.2F};
  const auto knot = [&](float share, float arch, float radius) {
    return Knot{on_side(root + reach * share + glm::vec3(0, 0, -arch), side), radius};
  };
  const Tube finger{
      .knots = {knot(-0.12F, 0, 0.014F), knot(0, 0.006F, 0.018F), knot(0.24F, 0.018F, 0.0095F),
                knot(0.47F, 0.026F, 0.016F), knot(0.62F, 0.02F, 0.0085F),
                knot(0.76F, 0.01F, 0.012F), knot(1, -0.03F, 0)},
      .sides = by_detail(detail, 3, 6)};
  add_tube(mesh, finger, [&](FigureVertex& vertex, float along) {
    vertex.colour = glm::mix(worn(colour::blue, vertex.position), claw, ease(3.5F, 5.5F, along));
    vertex.gloss = 0.5F * ease(4, 6, along);
    if (along < 2) {
      vertex.bones = {bone::hand[side], bone::fingers[side]};
      vertex.blend = along / 2;
    } else {
      vertex.bones = {bone::fingers[side], bone::fingertips[side]};
      vertex.blend = ramp(2, 4, along);
    }
  });
}

// A pad of felt on one bone: a palm or a foot.
void add_pad(FigureMesh& mesh, Tube pad, std::size_t side, Bone owner) {
  for (Knot& knot : pad.knots) knot.at = on_side(knot.at, side);
  add_tube(mesh, pad, [&](FigureVertex& vertex, float /*along*/) {
    vertex.colour = soiled(colour::blue, vertex.position);
    vertex.bones = {owner, owner};
  });
}

void add_hand(FigureMesh& mesh, std::size_t side, Detail detail) {
  add_pad(mesh,
          {.knots = {{arm.tip + glm::vec3(0, 0.04F, 0), 0},
                     {arm.tip, 0.044F},
                     {knuckles + glm::vec3(0, 0.03F, 0), 0.066F},
                     {knuckles - glm::vec3(0, 0.015F, 0), 0}},
           .sides = by_detail(detail, 6, 8),
           .rings_per_span = by_detail(detail, 1, 2),
           .flatness = 0.5F},
          side, bone::hand[side]);
  const float longest = hand_length - (arm.tip.y - knuckles.y);
  for (const float fan : {-1.0F, -0.33F, 0.33F, 1.0F}) {
    add_finger(mesh, side, knuckles + glm::vec3(0.048F * fan, 0, 0),
               {0.075F * fan, -longest * (1 - 0.17F * fan * fan), 0}, detail);
  }
  add_finger(mesh, side, knuckles + glm::vec3(-0.05F, 0.05F, 0.01F), {-0.13F, -0.17F, 0.04F},
             detail);
}

void add_foot(FigureMesh& mesh, std::size_t side, Detail detail) {
  const auto knot = [](float forward, float height, float radius) {
    return Knot{{leg.tip.x, height, leg.tip.z - forward}, radius};
  };
  add_pad(
      mesh,
      {.knots = {knot(-0.06F, 0.05F, 0), knot(-0.02F, 0.052F, 0.055F), knot(0.06F, 0.042F, 0.048F),
                 knot(0.13F, 0.046F, 0.056F), knot(0.18F, 0.03F, 0)},
       .sides = by_detail(detail, 6, 8),
       .rings_per_span = by_detail(detail, 1, 2),
       .flatness = 0.85F},
      side, bone::foot[side]);
}

}  // namespace

FigureMesh build_limbs(Detail detail) {
  FigureMesh mesh;
  for (const std::size_t side : both_sides) {
    add_sleeve(mesh, on_side(arm, side),
               {.root = 0.066F, .joint = 0.054F, .tip = 0.03F, .tear = side == 0 ? 4.8F : 1.3F},
               {bone::upper_arm[side], bone::forearm[side]}, detail);
    add_sleeve(mesh, on_side(leg, side),
               {.root = 0.075F, .joint = 0.062F, .tip = 0.028F, .tear = side == 0 ? 1.4F : 5.1F},
               {bone::thigh[side], bone::shin[side]}, detail);
    add_rags(mesh, side, detail);
    add_hand(mesh, side, detail);
    add_foot(mesh, side, detail);
  }
  return mesh;
}

}  // namespace nightshift::figure::grinny
