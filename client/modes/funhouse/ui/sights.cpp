#include "client/modes/funhouse/ui/sights.hpp"

#include <algorithm>
#include <cmath>

namespace nightshift::ui {
namespace {

constexpr float stroke = 2;
constexpr float corner_length = 16;
constexpr float mark_height = 2;  // metres; over the head of whatever is behind the door

// The focal length in canvas units: a point's offset from the centre, divided by the tangent of its
// angle from the camera's axis.
float focal_length(const scene::Camera& camera, const Style& style) {
  return style.centre() / std::tan(camera.fov / 2);
}

}  // namespace

void add_frame(scene::Overlay& overlay, const scene::Camera& camera, float angle, bool loaded,
               const Style& style) {
  if (angle <= 0 || angle >= pi / 2) return;
  const glm::vec2 middle = style.canvas / 2.0F;
  const glm::vec2 half = glm::min(glm::vec2(std::tan(angle) * focal_length(camera, style)), middle);
  const auto add_corners = [&](float edge, glm::vec4 colour) {
    for (const glm::vec2 side : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
      const glm::vec2 corner = middle + side * half;
      for (const glm::vec2 arm : {glm::vec2(corner_length, stroke), {stroke, corner_length}}) {
        overlay.plates.push_back(
            {glm::min(corner, corner - side * arm) - edge, arm + 2 * edge, colour});
      }
    }
  };
  // A dark outline keeps the corners visible against a lit door.
  const float strength = loaded || style.high_contrast ? 1 : 0.5F;
  add_corners(1.5F, black(0.55F * strength));
  add_corners(0, faded(loaded ? style.colours.pale : style.colours.red, 0.85F * strength));
}

void add_door_mark(scene::Overlay& overlay, const scene::Camera& camera, glm::vec3 sill,
                   glm::vec4 colour, const Style& style) {
  const glm::vec3 way = sill + glm::vec3(0, mark_height, 0) - camera.eye;
  const glm::vec3 ahead = view_direction(camera.yaw, camera.pitch);
  const glm::vec3 right = view_direction(camera.yaw - pi / 2, 0);
  const float depth = glm::dot(way, ahead);
  if (depth <= 0) return;
  const glm::vec2 seen(glm::dot(way, right), glm::dot(way, glm::cross(ahead, right)));
  const glm::vec2 at = style.canvas / 2.0F + seen / depth * focal_length(camera, style);
  const float top = style.news_y() + 30;
  if (!Rect{{margin, top}, {style.inner_width(), style.canvas.y * 0.6F - top}}.contains(at)) return;
  add_plated(overlay, {"▼", at, 17 * style.hud_scale, colour, scene::Align::centre},
             style.plate_opacity());
}

}  // namespace nightshift::ui
