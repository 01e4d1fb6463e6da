#include "client/render/passes/shot.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/matrix.hpp>

#include "client/render/gl/program.hpp"
#include "client/render/passes/room_culling.hpp"
#include "client/render/room/lamplight.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr float near_plane = 0.06F;
constexpr vec3 dark_fill{0.05F, 0.022F, 0.075F};  // just enough to find the way by
constexpr vec3 cutaway_fill{0.3F, 0.24F, 0.3F};
constexpr vec3 cctv_fill{0.55F};  // the cameras see a little into the infrared
constexpr float cutaway_near_plane = 1;
constexpr float exit_power = 5;
constexpr float display_power = 5;
constexpr float least_beacon_glow = 0.5F;

// These three are also in shaders/light.glsl.
constexpr float shadow_near = 0.15F;
constexpr float shadow_far = 40;
constexpr float shadow_spread = 0.8F;  // the tangent of half the angle that the map covers

constexpr double drift_period = 3600;  // seconds; keeps time small enough for a float

// From the world to axes in which x is right, y is up and z is behind.
glm::mat4 look_from(vec3 origin, vec3 right, vec3 up, vec3 forward) {
  glm::mat4 matrix(glm::transpose(glm::mat3(right, up, -forward)));
  matrix[3] = vec4(glm::mat3(matrix) * -origin, 1);
  return matrix;
}

void aim_camera(FrameUniforms& frame, const scene::Camera& camera, float sight, glm::ivec2 size) {
  const vec3 forward = view_direction(camera.yaw, camera.pitch);
  const vec3 level_right{std::cos(camera.yaw), 0, -std::sin(camera.yaw)};
  const vec3 level_up = glm::cross(level_right, forward);
  frame.eye = camera.eye;
  frame.forward = forward;
  frame.right = level_right * std::cos(camera.roll) + level_up * std::sin(camera.roll);
  frame.up = glm::cross(frame.right, forward);
  frame.near_plane = camera.cutaway ? cutaway_near_plane : near_plane;
  frame.far_plane = camera.cutaway ? 4 * max_level_extent : std::max(sight, 1.0F);
  frame.fog = camera.cutaway ? 0 : 1 / frame.far_plane;

  const glm::vec2 spread = std::tan(camera.fov / 2) * glm::vec2(size) / static_cast<float>(size.x);
  frame.lens = {spread, size};
  const glm::vec2 edge = spread * frame.near_plane;
  frame.world_to_clip =
      glm::frustum(-edge.x, edge.x, -edge.y, edge.y, frame.near_plane, frame.far_plane) *
      look_from(frame.eye, frame.right, frame.up, forward);
}

void aim_shadow(FrameUniforms& frame, const scene::Beam& beam) {
  const vec3 forward = glm::normalize(beam.direction);
  const vec3 above = std::abs(forward.y) < 0.999F ? vec3(0, 1, 0) : vec3(1, 0, 0);
  const vec3 right = glm::normalize(glm::cross(forward, above));
  constexpr float edge = shadow_spread * shadow_near;
  frame.world_to_beam = look_from(beam.origin, right, glm::cross(right, forward), forward);
  frame.world_to_shadow =
      glm::frustum(-edge, edge, -edge, edge, shadow_near, shadow_far) * frame.world_to_beam;
}

// Only one beacon lights the room at a time: the scene's own, the exit, or else the brightest
// display.
void light_beacon(FrameUniforms& frame, const scene::Scene& scene) {
  if (scene.beacon) {
    frame.beacon = vec4(scene.beacon->at, 1);
    frame.beacon_light = vec4(scene.beacon->colour, 0);
    return;
  }
  if (const Entity* exit = find_kind(scene.entities, entity_kind::exit)) {
    frame.beacon = vec4(exit->position, 1);
    frame.beacon_light = vec4(exit_colour * exit_power, 0);
    return;
  }
  const auto display = std::ranges::max_element(scene.displays, {}, &scene::Display::glow);
  if (display == scene.displays.end() || display->glow < least_beacon_glow) return;
  const float power = display_power * (display->glow - least_beacon_glow) / (1 - least_beacon_glow);
  frame.beacon =
      vec4(display->machine + view_direction(display->yaw, 0) * 0.5F + vec3(0, 1.4F, 0), 1);
  frame.beacon_light = vec4(display->colour * power, 0);
}

}  // namespace

Frustum::Frustum(const glm::mat4& world_to_clip) {
  const glm::mat4 rows = glm::transpose(world_to_clip);
  planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
             rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
}

bool Frustum::touches(vec3 low, vec3 high) const {
  return std::ranges::all_of(planes_, [&](vec4 plane) {
    const vec4 innermost{plane.x > 0 ? high.x : low.x, plane.y > 0 ? high.y : low.y,
                         plane.z > 0 ? high.z : low.z, 1};
    return glm::dot(plane, innermost) >= 0;
  });
}

Shot frame_shot(const scene::Scene& scene, const Level& level, const Interior& interior,
                std::span<const float> doors, glm::ivec2 size) {
  Shot shot{.scene = &scene, .size = size, .interior = &interior, .doors = doors};
  FrameUniforms& frame = shot.frame;
  scene::Camera camera = scene.camera;
  // A print is cut from the middle of the picture, at its full height.
  if (scene.print) {
    camera.fov = 2 * std::atan(std::tan(camera.fov / 2) * static_cast<float>(size.x) /
                               static_cast<float>(size.y));
  }
  aim_camera(frame, camera, level.sight, size);
  shot.view = Frustum(frame.world_to_clip);
  shot.rooms = rooms_in_view(interior, scene.camera, frame.world_to_clip, doors);
  frame.fill = scene.camera.cutaway ? cutaway_fill : scene.camera.cctv ? cctv_fill : dark_fill;
  frame.fill = scene.fill.value_or(frame.fill);
  frame.ultraviolet = !scene.beams.empty() && scene.beams.front().ultraviolet ? 1 : 0;
  frame.drift = static_cast<float>(std::fmod(scene.seconds, drift_period));

  for (std::size_t i = 0; i < std::min(scene.beams.size(), max_beams); ++i) {
    const scene::Beam& beam = scene.beams[i];
    frame.beam_origins.at(i) = vec4(beam.origin, beam.strength);
    frame.beam_directions.at(i) = vec4(glm::normalize(beam.direction), 0);
    if (beam.strength > 0) shot.beam_count = i + 1;
  }
  aim_shadow(frame, scene.beams.empty() ? scene::Beam{} : scene.beams.front());
  shot.beam = Frustum(frame.world_to_shadow);

  light_beacon(frame, scene);
  for (std::size_t i = 0; i < level.lamps.size(); ++i) {
    const float brightness = i < scene.lamps.size() ? scene.lamps[i] : 1;
    shot.lamps.push_back(
        {level.lamps[i].at, level.lamps[i].colour * brightness, is_bare(level.lamps[i])});
  }
  return shot;
}

bool is_in_sight(const Shot& shot, vec3 point, float reach) {
  if (!shot.interior->has_rooms()) return true;
  if (shot.scene->camera.cutaway) return shot.rooms[shot.interior->room_nearest(point)].has_value();
  for (std::size_t index = 0; index < shot.rooms.size(); ++index) {
    const Room& room = shot.interior->room(index);
    if (shot.rooms[index] &&
        glm::distance(point, glm::clamp(point, room.low, room.high)) <= reach) {
      return true;
    }
  }
  return false;
}

float distance_to(const Shot& shot, vec3 low, vec3 high) {
  return glm::distance(shot.frame.eye, glm::clamp(shot.frame.eye, low, high));
}

bool casts_a_seen_shadow(const Shot& shot, vec3 low, vec3 high) {
  constexpr float arm_length = 1;
  constexpr float farthest_seen_shadow = 9;
  const bool in_hand = glm::distance(shot.frame.eye, vec3(shot.frame.beam_origins[0])) < arm_length;
  return shot.beam.touches(low, high) &&
         (!in_hand || distance_to(shot, low, high) < farthest_seen_shadow);
}

float pixel_width(const Shot& shot, vec3 point) {
  const FrameUniforms& frame = shot.frame;
  return glm::dot(point - frame.eye, frame.forward) * 2 * frame.lens.x / frame.lens.z;
}

Downlight downlight(const Shot& shot, vec3 point) {
  Downlight light{.direction = {0, 1e-4F, 0}};
  for (const std::size_t index : shot.interior->lamps_for(shot.interior->room_nearest(point))) {
    const LitLamp& lamp = shot.lamps[index];
    const vec3 to_lamp = lamp.at - point;
    const vec3 colour = lamp.colour * lamp_falloff(to_lamp, lamp.bare);
    if (colour == vec3(0) || shot.interior->shades(point, lamp.at)) continue;
    light.colour += colour;
    light.direction += to_lamp * (glm::length(colour) / (glm::length(to_lamp) + 1e-3F));
  }
  light.direction = glm::normalize(light.direction);
  return light;
}

void FrameBlock::set(const FrameUniforms& frame) const {
  glBindBufferBase(GL_UNIFORM_BUFFER, frame_binding, buffer_.id());
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
}

}  // namespace nightshift::render
