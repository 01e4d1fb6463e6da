#include "client/scene/walker.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/figure/skeleton.hpp"
#include "client/scene/terrain.hpp"

namespace nightshift::scene {
namespace {

constexpr float stair_lag = 0.09F;  // seconds
constexpr float hand_lag = 0.06F;
constexpr float stoop_depth = 0.22F;
constexpr float lamp_rest = 0.7F;
constexpr float widest_hand_lag = from_degrees(11);

// The hand's offsets from the eye. Both are within the body's radius, so never inside a wall.
constexpr glm::vec3 hand{0.2F, -0.24F, -0.04F};
constexpr glm::vec3 drawn_hand{0.1F, -0.16F, 0.28F};
constexpr float aim_distance = 6;  // where the beam crosses the line of sight

float trailing(float aim, float wanted, float dt) {
  const float lag = wrap_angle(aim - wanted) * (1 - figure::catch_up(dt, hand_lag));
  return wanted + std::clamp(lag, -widest_hand_lag, widest_hand_lag);
}

// From 0 to 1: how far the hand is drawn in and turned to a face that is close ahead, which a beam
// held low and level would miss.
float flinch(const Entity& player, glm::vec3 face) {
  const float off_centre = std::abs(wrap_angle(bearing(player.position, face) - player.yaw));
  return figure::ease(3.2F, 1.4F, flat_distance(player.position, face)) *
         figure::ease(0.8F, 0.3F, off_centre) * figure::ease(0.7F, 0.3F, std::abs(player.pitch));
}

}  // namespace

Walker::Walker(const Entity& player)
    : player_(player),
      level_(player.position.y),
      aim_yaw_(player.yaw),
      aim_pitch_(player.pitch),
      raised_(player.carrying ? 1 : 0),
      ultraviolet_(player.ultraviolet) {}

void Walker::advance(const Entity& player, const Frame& frame, std::vector<Cue>& cues) {
  if (player.teleports != player_.teleports) *this = Walker(player);
  if (player.light != player_.light && is_in_play(player) && !is_caught(player)) {
    cues.push_back({audio::shared_sound("light_switch"), frame.sound_source(player)});
  }
  if (player.ultraviolet != player_.ultraviolet)
    cues.push_back({frame.style.ultraviolet_switch, frame.sound_source(player)});
  resting_for_ = ultraviolet_ ? lamp_rest : resting_for_ - frame.dt;
  ultraviolet_ = player.ultraviolet && (ultraviolet_ || resting_for_ <= 0);
  aim_yaw_ = trailing(aim_yaw_, player.yaw, frame.dt);
  aim_pitch_ = trailing(aim_pitch_, player.pitch, frame.dt);
  raised_ = player.carrying ? raised_ + (1 - raised_) * figure::catch_up(frame.dt, 0.12F) : 0;
  const float stoop = frame.creeping && frame.is_seen_through(player) ? 1 : 0;
  stoop_ += (stoop - stoop_) * figure::catch_up(frame.dt, 0.12F);

  if (frame.elapsed() > 0) {
    const glm::vec3 moved = (player.position - player_.position) * glm::vec3(1, 0, 1);
    const float full_travel = std::max(frame.briefing.player.speed * frame.elapsed(), 1e-6F);
    const glm::vec3 travel = moved / std::max(full_travel, glm::length(moved));
    travel_ += (travel - travel_) * figure::catch_up(frame.elapsed(), 0.1F);
    level_ += (player.position.y - level_) * figure::catch_up(frame.elapsed(), stair_lag);

    const float steps = steps_ + glm::length(moved) / frame.style.step_length;
    if (std::floor(steps) > std::floor(steps_)) {
      const bool soft = frame.creeping && frame.is_seen_through(player);
      cues.push_back(
          {soft ? audio::shared_sound("step_soft") : footfall_on(frame.level(), player.position),
           frame.sound_source(player)});
    }
    steps_ = std::fmod(steps, 2.0F);
  }
  player_ = player;
}

Camera Walker::camera(const Frame& frame) const {
  const double time = frame.frame_state.seconds;
  const float bob = frame.comfort.head_bob * glm::length(travel_) * frame.style.head_bob;
  const float rise = -std::cos(2 * pi * steps_);
  const float rock = std::sin(pi * steps_);
  const float nerves = frame.comfort.shake * figure::ease(0.6F, 1, player_.threat);
  const auto sway = [&](std::uint32_t stream) {
    return 0.0035F * frame.comfort.head_bob * figure::wander(time * 0.6, stream) +
           0.002F * nerves * figure::wander(time * 11, stream);
  };
  const glm::vec3 feet{player_.position.x, level_, player_.position.z};
  const glm::vec3 offset{
      0.016F * bob * rock,
      frame.briefing.player.eye_height - stoop_depth * stoop_ + 0.024F * bob * rise, 0};
  return {.eye = feet + figure::rotation({.yaw = player_.yaw}) * offset,
          .yaw = player_.yaw + sway(60),
          .pitch = player_.pitch + sway(61),
          .roll = 0.005F * bob * rock + 1.5F * sway(62),
          .fov = from_degrees(frame.comfort.fov_degrees)};
}

Beam Walker::beam(const Frame& frame) const {
  const double time = frame.frame_state.seconds;
  const float swing = frame.comfort.head_bob * glm::length(travel_);
  const float tremble = 0.01F * frame.comfort.shake * figure::ease(0.4F, 1, player_.threat);
  const auto waver = [&](std::uint32_t stream) {
    return 0.01F * frame.comfort.head_bob * figure::wander(time * 0.8, stream) +
           tremble * figure::wander(time * 9, stream);
  };
  const glm::vec3 eye = camera(frame).eye;
  const Entity* face = nearest(frame.view(), player_.position, [&](const Entity& entity) {
    return is_grinny_in_the_room(entity) || entity.kind == frame.style.other_face;
  });
  const float fright = face != nullptr && is_on_one_floor(face->position, player_.position)
                           ? flinch(player_, face->position)
                           : 0;
  const glm::vec3 origin =
      eye + figure::rotation({.yaw = player_.yaw}) * glm::mix(hand, drawn_hand, fright);
  const glm::vec3 aim =
      view_direction(aim_yaw_ + waver(63) + 0.022F * swing * std::sin(pi * steps_),
                     aim_pitch_ + waver(64) + 0.012F * swing * std::sin(2 * pi * steps_));
  const glm::vec3 target =
      glm::mix(aim * aim_distance, aim * 0.8F + glm::vec3(0, 0.1F, 0), std::sqrt(fright));
  return {.origin = origin, .direction = glm::normalize(eye + target - origin)};
}

Prop Walker::tape_in_hand(const Frame& frame, const Camera& camera) const {
  return {PropKind::cassette_in_hand, hand_in_view(0, raised_, frame, camera)};
}

// A held item is a small model close to the camera, so that it stays within the body's radius and
// out of walls.
glm::mat4 Walker::hand_in_view(std::size_t side, float raised, const Frame& frame,
                               const Camera& camera) const {
  constexpr float depth = 0.17F;
  const float half_width = depth * std::tan(camera.fov / 2);
  const float swing = frame.comfort.head_bob * glm::length(travel_);
  const float tremble = frame.comfort.shake * figure::ease(0.4F, 1, player_.threat) *
                        figure::wander(frame.frame_state.seconds * 9, 65);
  const glm::vec2 place{0.56F * figure::outwards(side) - 0.5F * wrap_angle(aim_yaw_ - player_.yaw) +
                            0.03F * swing * std::sin(pi * steps_),
                        -0.34F - 0.6F * (1 - raised) + 0.02F * swing * std::cos(2 * pi * steps_)};
  const glm::mat3 view = figure::rotation({camera.yaw, camera.pitch, camera.roll});
  const glm::mat3 tilt =
      figure::rotation({.yaw = -0.5F * figure::outwards(side),
                        .pitch = -0.25F,
                        .roll = -0.2F * figure::outwards(side) + 0.02F * tremble});
  return figure::bone_at(glm::vec3(0), camera.eye + view * glm::vec3(place * half_width, -depth),
                         view * tilt * (1.05F * half_width));
}

figure::watchman::Pose Walker::pose() const {
  return {.position = {player_.position.x, level_, player_.position.z},
          .yaw = player_.yaw,
          .pitch = player_.pitch,
          .travel = travel_,
          .steps = steps_,
          .shining = player_.beam || ultraviolet_,
          .carrying = player_.carrying};
}

}  // namespace nightshift::scene
