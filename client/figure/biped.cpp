#include "client/figure/biped.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::biped {
namespace {

using Bones = std::array<glm::mat4, max_bones>;

constexpr float longest_step = 1.0F / 120;  // seconds; keeps the motion alike at any frame rate
constexpr float walking_speed = 1.1F;

// An eyelid is a dome over the eye, which rotates between these two angles as it shuts.
constexpr float open_lid = 0.95F;
constexpr float shut_lid = -1.0F;

void pose_head(Bones& bones, const Build& build, const Posture& posture) {
  const glm::mat4 head =
      bone_at(build.neck, carried(bones[bone::chest], build.neck), rotation(posture.head));
  bones[bone::head] = head;
  bones[bone::jaw] =
      head * bone_at(build.jaw_hinge, build.jaw_hinge - glm::vec3(0, posture.jaw_drop, 0),
                     rotation({.pitch = -posture.jaw}));
  for (const std::size_t side : both_sides) {
    const glm::vec3 eye = on_side(build.eye, side);
    bones[bone::eye[side]] = hinged(head, eye, rotation(posture.eyes));
    bones[bone::lid[side]] =
        hinged(head, eye, rotation({.pitch = glm::mix(open_lid, shut_lid, posture.lids[side])}));
  }
}

void pose_arm(Bones& bones, const Build& build, glm::vec3 wrist, std::size_t side) {
  const Limb arm = on_side(build.arm, side);
  const glm::vec3 shoulder = carried(bones[bone::chest], arm.root);
  const PosedLimb reach = reach_for(arm, shoulder, shoulder + on_side(wrist, side),
                                    on_side({build.elbow_spread, -0.7F, 0.6F}, side));
  bones[bone::upper_arm[side]] = reach.upper;
  bones[bone::forearm[side]] = reach.lower;
  bones[bone::hand[side]] = reach.lower;
}

// How far the hips must sink for a foot to stay where it is.
float sinking(const Limb& leg, glm::vec3 shift, glm::vec3 ankle) {
  const float reach = full_reach(leg) - 0.004F;
  const glm::vec3 socket = leg.root + shift;
  const float apart = std::min(flat_distance(socket, ankle), 0.6F * reach);
  return std::max(socket.y - ankle.y - std::sqrt(reach * reach - apart * apart), 0.0F);
}

}  // namespace

Posture mix(const Posture& from, const Posture& to, float share) {
  Posture posture = from;
  const auto move = [share](auto& value, const auto& goal) { value += (goal - value) * share; };
  for (Angles Posture::* part :
       {&Posture::pelvis, &Posture::chest, &Posture::head, &Posture::eyes}) {
    move((posture.*part).yaw, (to.*part).yaw);
    move((posture.*part).pitch, (to.*part).pitch);
    move((posture.*part).roll, (to.*part).roll);
  }
  move(posture.shift, to.shift);
  move(posture.jaw, to.jaw);
  move(posture.jaw_drop, to.jaw_drop);
  for (const std::size_t side : both_sides) {
    move(posture.lids[side], to.lids[side]);
    move(posture.wrists[side], to.wrists[side]);
  }
  return posture;
}

Angles angles_to(const Whereabouts& body, float eye_height, glm::vec3 point) {
  return {.yaw = wrap_angle(bearing(body.position, point) - body.yaw),
          .pitch = std::atan2(point.y - body.position.y - eye_height,
                              flat_distance(body.position, point))};
}

Carriage::Carriage(const Stride& stride, const Whereabouts& start, const FloorHeight& floor)
    : gait_(stride, start.position, start.yaw, floor), shown_(start) {}

std::vector<glm::vec3> Carriage::advance(const Whereabouts& next, const FloorHeight& floor) {
  std::vector<glm::vec3> footfalls;
  const glm::vec3 from = shown_.position;
  const auto elapsed = static_cast<float>(next.seconds - shown_.seconds);
  const int steps = static_cast<int>(std::ceil(elapsed / longest_step - 0.01F));
  for (int step = 1; step <= steps; ++step) {
    const float dt = elapsed / static_cast<float>(steps);
    const glm::vec3 position =
        glm::mix(from, next.position, static_cast<float>(step) / static_cast<float>(steps));
    const float level = glm::mix(shown_.position.y, position.y, catch_up(dt, 0.05F));
    shown_.position = {position.x, level, position.z};
    shown_.yaw += wrap_angle(next.yaw - shown_.yaw) * catch_up(dt, 0.14F);
    if (const auto footfall = gait_.advance(dt, position, shown_.yaw, floor)) {
      footfalls.push_back(*footfall);
    }
  }
  shown_.seconds = next.seconds;
  return footfalls;
}

float Carriage::pace() const { return std::min(gait_.speed() / walking_speed, 1.0F); }

float Carriage::step() const { return std::clamp(gait_.scissor(), -1.2F, 1.2F); }

Figure Carriage::posed(const Build& build, const Posture& posture) const {
  Pair<glm::vec3> ankles{};
  glm::vec3 shift = posture.shift;
  for (const std::size_t side : both_sides) {
    ankles[side] = rotation({.yaw = -shown_.yaw}) * (gait_.feet()[side].at - shown_.position) +
                   glm::vec3(0, build.leg.tip.y, 0);
    shift.y -= sinking(on_side(build.leg, side), shift, ankles[side]);
  }

  Figure figure{.position = shown_.position};
  Bones& bones = figure.bones;
  const glm::mat4 pelvis = bone_at(build.hips, build.hips + shift, rotation(posture.pelvis));
  bones.fill(hinged(pelvis, build.hips + glm::vec3(0, 0.1F, 0), rotation(posture.chest)));
  bones[bone::pelvis] = pelvis;
  pose_head(bones, build, posture);
  for (const std::size_t side : both_sides) {
    pose_arm(bones, build, posture.wrists[side], side);
    const Limb leg = on_side(build.leg, side);
    const Footing& foot = gait_.feet()[side];
    const PosedLimb reach =
        reach_for(leg, carried(pelvis, leg.root), ankles[side], on_side({0.12F, 0, -1}, side));
    bones[bone::thigh[side]] = reach.upper;
    bones[bone::shin[side]] = reach.lower;
    bones[bone::foot[side]] =
        bone_at(leg.tip, reach.tip,
                rotation({.yaw = wrap_angle(foot.yaw - shown_.yaw) - 0.14F * outwards(side),
                          .pitch = -2.5F * foot.clearance}));
  }
  const glm::mat4 to_world = bone_at(glm::vec3(0), shown_.position, rotation({.yaw = shown_.yaw}));
  for (glm::mat4& matrix : bones) matrix = to_world * matrix;
  return figure;
}

}  // namespace nightshift::figure::biped
