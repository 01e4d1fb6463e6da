#include "client/figure/grinny/pose.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"

namespace nightshift::figure::grinny {
namespace {

using Bones = std::array<glm::mat4, max_bones>;

void pose_head(Bones& bones, const Pose& pose) {
  constexpr float widest_gape = 0.45F;
  constexpr glm::vec3 unhinging{0, -0.11F, -0.08F};
  bones[bone::neck] = hinged(bones[bone::chest], neck_root, rotation(pose.neck));
  const glm::mat4 head =
      bone_at(neck_end, carried(bones[bone::neck], neck_end), rotation(pose.head));
  bones[bone::head] = head;

  const glm::vec3 hinge = from_face(face::jaw_hinge);
  bones[bone::jaw] = head * bone_at(hinge, hinge + unhinging * pose.jaw,
                                    rotation({.pitch = -widest_gape * pose.jaw}));
  bones[bone::ear] = hinged(head, from_face(face::ear_fold), rotation(pose.ear));
  for (const std::size_t side : both_sides) {
    bones[bone::pupil[side]] =
        hinged(head, from_face(face::pupils[side]), glm::mat3(pose.pupil_size));
  }
}

void pose_arm(Bones& bones, const Hand& hand, std::size_t side) {
  const Limb limb = on_side(arm, side);
  const float elbow_drop = ease(2, 3, hand.angles.pitch);  // when the fingers point up
  const PosedLimb reach = reach_for(limb, carried(bones[bone::chest], limb.root), hand.wrist,
                                    on_side({0.75F, 0.1F - elbow_drop, 0.7F}, side));
  bones[bone::upper_arm[side]] = reach.upper;
  bones[bone::forearm[side]] = reach.lower;
  bones[bone::hand[side]] = bone_at(limb.tip, reach.tip, rotation(hand.angles));
  bones[bone::fingers[side]] = hinged(bones[bone::hand[side]], on_side(knuckles, side),
                                      rotation({.pitch = -0.55F * hand.curl}));
  bones[bone::fingertips[side]] = hinged(bones[bone::fingers[side]], on_side(finger_joints, side),
                                         rotation({.pitch = -1.0F * hand.curl}));
}

void pose_leg(Bones& bones, const Foot& foot, std::size_t side) {
  const Limb limb = on_side(leg, side);
  const PosedLimb reach = reach_for(limb, carried(bones[bone::pelvis], limb.root), foot.ankle,
                                    on_side({0.3F, 0.1F, -1}, side));
  bones[bone::thigh[side]] = reach.upper;
  bones[bone::shin[side]] = reach.lower;
  bones[bone::foot[side]] = bone_at(limb.tip, reach.tip, rotation(foot.angles));
}

}  // namespace

Pose mix(const Pose& from, const Pose& to, float share) {
  Pose pose = from;
  const auto move = [share](auto& value, const auto& goal) { value += (goal - value) * share; };
  const auto turn = [&](Angles& angles, const Angles& goal) {
    move(angles.yaw, goal.yaw);
    move(angles.pitch, goal.pitch);
    move(angles.roll, goal.roll);
  };
  move(pose.hips, to.hips);
  move(pose.jaw, to.jaw);
  move(pose.pupil_size, to.pupil_size);
  for (Angles Pose::* part : {&Pose::pelvis, &Pose::chest, &Pose::neck, &Pose::head, &Pose::ear}) {
    turn(pose.*part, to.*part);
  }
  for (const std::size_t side : both_sides) {
    move(pose.hands[side].wrist, to.hands[side].wrist);
    turn(pose.hands[side].angles, to.hands[side].angles);
    move(pose.hands[side].curl, to.hands[side].curl);
    move(pose.feet[side].ankle, to.feet[side].ankle);
    turn(pose.feet[side].angles, to.feet[side].angles);
  }
  return pose;
}

Figure posed(const Pose& pose) {
  Figure figure{.kind = &grinny_model, .position = pose.position};
  Bones& bones = figure.bones;
  bones.fill(glm::mat4(1));
  bones[bone::pelvis] = bone_at(hips, pose.hips, rotation(pose.pelvis));
  bones[bone::chest] = hinged(bones[bone::pelvis], waist, rotation(pose.chest));
  pose_head(bones, pose);
  for (const std::size_t side : both_sides) {
    pose_arm(bones, pose.hands[side], side);
    pose_leg(bones, pose.feet[side], side);
  }
  const glm::mat4 to_world =
      bone_at(glm::vec3(0), pose.position, rotation({.yaw = pose.yaw}) * pose.scale);
  for (glm::mat4& matrix : bones) matrix = to_world * matrix;
  return figure;
}

glm::vec3 face_point(const Figure& figure, glm::vec3 point) {
  return carried(figure.bones[bone::head], from_face(point));
}

}  // namespace nightshift::figure::grinny
