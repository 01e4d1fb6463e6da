#include "client/scene/death.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"
#include "client/scene/terrain.hpp"

namespace nightshift::scene {
namespace {

constexpr float enlargement = 1.25F;
constexpr float lunge_seconds = 0.16F;
constexpr float zoom_seconds = 0.22F;  // any slower, and the passing teeth flash
constexpr float bite_seconds = 0.08F;

// The yaw nearest to `wanted` in which the enlarged head clears the walls and furniture.
float roomy_yaw(const Frame& frame, glm::vec3 eyes, float wanted) {
  constexpr float head_distance = 1.05F;
  constexpr float head_radius = 0.6F;
  constexpr int directions = 24;
  float best_yaw = wanted;
  float best_room = -1;
  for (int i = 0; i < directions && best_room < head_radius; ++i) {
    const int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
    const float yaw = wanted + 2 * pi * static_cast<float>(turns) / directions;
    const auto room_at = [&](float share) {
      const glm::vec3 point = eyes + view_direction(yaw, 0) * head_distance * share;
      return clearance(frame.level(), frame.view().open_doors, point) / share;
    };
    const float room = std::min(room_at(0.5F), room_at(1));
    if (room > best_room) {
      best_room = room;
      best_yaw = yaw;
    }
  }
  return best_yaw;
}

float value_of(const Change& change, float time) {
  return glm::mix(change.from, change.to, figure::ease(change.begins, change.ends, time));
}

float elevation(const Death& death) { return value_of(death.style->elevation, death.time); }

float zoom(float time) { return figure::ease(beat::zoom, beat::zoom + zoom_seconds, time); }

float lunge(float time) { return figure::ease(beat::scream, beat::scream + lunge_seconds, time); }

float bite(float time) { return figure::ease(beat::bite, beat::bite + bite_seconds, time); }

// How upright Grinny's head is, from 0 to 1. It turns in three jerks, like a neck being forced
// round.
float uprightness(float time) {
  constexpr float jerk = 0.05F;
  const auto at = [&](float start) { return figure::ease(start, start + jerk, time); };
  return 0.2F * at(beat::righting) + 0.3F * at(beat::righting + 0.15F) +
         0.5F * figure::ease(beat::scream - 0.04F, beat::scream + lunge_seconds, time);
}

// From the lens to the point of the face that it is aimed at.
float face_distance(float time) {
  const float arrival = 0.3F * figure::ease(beat::stare, 0, time);
  const float creep = glm::mix(0.72F, 0.58F, figure::ramp(beat::stare, beat::righting, time));
  const float rearing = 0.12F * figure::ease(beat::righting, beat::scream, time);
  const float gaping = glm::mix(0.55F, 0.42F, figure::ramp(beat::scream, beat::zoom, time)) -
                       0.04F * zoom(time) - 0.12F * bite(time);
  return glm::mix(arrival + creep + rearing, gaping, lunge(time));
}

// The point of the face that the camera aims at: first between the eyes and the grin, and finally
// down the throat.
glm::vec3 point_of_aim(float time) {
  const float height =
      glm::mix(-0.02F, -0.1F, lunge(time)) - 0.16F * zoom(time) + 0.1F * bite(time);
  return {0, height, figure::grinny::face::grin.z};
}

}  // namespace

float death_time(const Entity& victim, double seconds) {
  const auto length = static_cast<float>(to_seconds(victim.until - victim.since));
  const auto age = static_cast<float>(seconds - to_seconds(victim.since));
  return beat::end * figure::ramp(0, length > 0 ? length : beat::end, age);
}

Death death_of(const Entity& victim, const Frame& frame) {
  const glm::vec3 eyes = frame.eyes_of(victim);
  const Entity* grinny = nearest_grinny(frame.view(), victim.position);
  const float towards = grinny != nullptr ? bearing(victim.position, grinny->position) : victim.yaw;
  const float time = death_time(victim, frame.frame_state.seconds);
  const DeathStyle& style = death_style(victim);
  return {.time = time,
          .eyes = eyes + glm::vec3(0, value_of(style.rise, time), 0),
          .floor = victim.position.y,
          .yaw = roomy_yaw(frame, eyes, towards),
          .style = &style};
}

glm::vec3 face_place(const Death& death) {
  return death.eyes +
         view_direction(death.yaw, elevation(death)) *
             (face_distance(death.time) + value_of(death.style->stand_off, death.time));
}

figure::grinny::Pose attack_pose(const Death& death) {
  const float time = death.time;
  const float fury = lunge(time);
  const auto tremor = [&](std::uint32_t stream) {
    // The zoom magnifies every movement, so the tremor fades during the zoom.
    return (1 - 0.8F * zoom(time)) * (0.008F * figure::wander(time * 23, stream) +
                                      0.05F * fury * figure::wander(time * 2.5F, stream + 100));
  };
  const float clutch = figure::ease(beat::righting, beat::zoom, time);

  figure::grinny::Pose pose{
      .position = {0, death.floor, 0}, .yaw = death.yaw + pi, .scale = enlargement};
  pose.pelvis.pitch = -0.15F;
  pose.chest = {.pitch = -0.3F - 0.15F * fury, .roll = 0.3F * (1 - uprightness(time))};
  pose.neck.pitch = 0.3F;
  pose.head = {.yaw = tremor(40),
               .pitch = -0.18F + 0.05F * fury + 0.2F * zoom(time) + tremor(41) - elevation(death),
               .roll = death.style->head_roll * (1 - uprightness(time)) + 1.5F * tremor(42)};
  const float gape =
      0.4F + 0.15F * figure::ramp(beat::scream, beat::zoom, time) + 0.35F * zoom(time);
  pose.jaw = (0.12F * figure::ease(beat::stare, beat::scream, time) + fury * (gape + tremor(43))) *
             (1 - bite(time));
  pose.ear = {.pitch = 5 * tremor(44), .roll = -0.7F * pose.head.roll};
  pose.pupil_size = glm::mix(0.7F, 0.9F, fury);
  for (const std::size_t side : figure::both_sides) {
    pose.hands[side] = {
        .wrist = figure::on_side(
            glm::mix(glm::vec3(0.62F, 0.85F, -0.55F), {0.5F, 0.95F, -0.72F}, clutch), side),
        .angles = {.yaw = figure::outwards(side) * (0.3F + 0.6F * clutch),
                   .pitch = 2.9F - 0.3F * clutch},
        .curl = 0.3F + 0.4F * clutch + 3 * tremor(45)};
  }

  // Crouch and step so that the face is exactly where it should be.
  const glm::vec3 miss = face_place(death) - figure::grinny::face_point(figure::grinny::posed(pose),
                                                                        point_of_aim(time));
  pose.position += glm::vec3(miss.x, 0, miss.z);
  pose.hips.y += miss.y / pose.scale;
  return pose;
}

Camera death_camera(const Death& death, const Camera& before, const Comfort& comfort) {
  const float time = death.time;
  const float whip = figure::ease(0, death.style->turn_seconds, time);
  const float violence = 0.008F + 0.03F * figure::ease(beat::stare + 0.3F, beat::stare, time) +
                         0.055F * lunge(time) * (1 - zoom(time));
  // A slow lurch and a fine shudder: pale teeth that moved both far and fast would flash.
  const auto shake = [&](std::uint32_t stream) {
    return comfort.shake * violence *
           (figure::wander(time * 2.7F, stream + 100) + 0.13F * figure::wander(time * 21, stream));
  };
  const float fov = from_degrees(glm::mix(80.0F, 62.0F, zoom(time)));
  return {.eye = glm::mix(before.eye, death.eyes, whip),
          .yaw = before.yaw + wrap_angle(death.yaw - before.yaw) * whip + shake(50),
          .pitch = before.pitch * (1 - whip) + elevation(death) * whip + shake(51),
          .roll = 1.6F * shake(52) + value_of(death.style->lean, time),
          .fov = glm::mix(before.fov, fov, whip)};
}

// From below, as a flashlight held to the chest would be.
Beam death_beam(const Death& death) {
  const glm::vec3 forward = view_direction(death.yaw, elevation(death));
  const glm::vec3 right = view_direction(death.yaw - pi / 2, 0);
  const glm::vec3 origin = death.eyes - forward * 0.3F + right * 0.1F - glm::vec3(0, 0.3F, 0);
  const glm::vec3 face = face_place(death) + forward * 0.1F;
  return {.origin = origin, .direction = glm::normalize(face - origin)};
}

TapeWear death_wear(float time) {
  const float cut = figure::ease(beat::stare + 0.04F, 0.02F, time);
  const float scream =
      time < beat::scream ? 0 : 0.35F * figure::ease(beat::scream + 0.25F, beat::scream, time);
  const float ruin = 0.45F * figure::ramp(beat::bite - 0.15F, beat::bite + 0.05F, time) +
                     0.55F * figure::ease(beat::snow, beat::snow + 0.25F, time);
  const float snow = figure::ease(beat::snow, beat::end - 0.1F, time);
  return {.threat = glm::mix(0.4F, 1.0F, figure::ramp(beat::bite, beat::snow, time)),
          .glitch = std::max({cut, scream, ruin}),
          .snow = snow,
          .fade = signal_lost_fade * snow * snow};
}

}  // namespace nightshift::scene
