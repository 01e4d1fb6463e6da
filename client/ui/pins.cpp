#include "client/ui/pins.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/figure/player_colour.hpp"
#include "client/scene/cameras.hpp"
#include "client/ui/player_list.hpp"

namespace nightshift::ui {
namespace {

constexpr double locating_seconds = 5;
constexpr double marker_fade_seconds = 0.8;
constexpr double ripple_seconds = 0.45;
constexpr float marker_lift = 2;  // metres over a pinner's feet

struct Marker {
  glm::vec3 place;
  std::string name;  // of whoever stands there; empty for a pin
  glm::vec4 colour;
  double age;
};

glm::vec4 marker_colour(const client::Pin& pin, double lasts) {
  const double opacity = std::min((lasts - pin.age) / marker_fade_seconds, 1.0);
  return faded(figure::player_colour(pin.player), static_cast<float>(opacity));
}

// The least move, up or down, that takes `area` clear of the overlay's text; 0 if none does.
float step_aside(const scene::Overlay& overlay, Rect area, const Style& style) {
  constexpr int most_steps = 24;
  for (int step = 0; step <= most_steps; ++step) {
    for (const float way : {1.0F, -1.0F}) {
      const float move = way * 6 * static_cast<float>(step);
      const Rect moved{area.at + glm::vec2(0, move), area.size};
      const auto is_hit = [&](const scene::Label& label) { return bounds(label).overlaps(moved); };
      if (moved.at.y >= 0 && moved.end().y <= style.canvas.y &&
          std::ranges::none_of(overlay.labels, is_hit))
        return move;
    }
  }
  return 0;
}

void add_marker(scene::Overlay& overlay, const Marker& marker, const scene::Camera& camera,
                const Style& style) {
  const glm::vec3 seen = scene::as_seen_by(camera, marker.place);
  const glm::vec2 half = style.canvas / 2.0F - glm::vec2(margin, 2 * margin);
  // What is behind is found by turning, so its arrow points to one side.
  glm::vec2 offset = seen.z < 0 ? scene::in_picture(camera, seen) * style.canvas.x
                                : glm::vec2(std::copysign(style.canvas.x, seen.x), 0);
  const float excess = std::max(std::abs(offset.x) / half.x, std::abs(offset.y) / half.y);
  const bool outside = excess > 1;
  if (outside) offset /= excess;

  const float size = 12 * style.hud_scale;
  const bool is_pin = marker.name.empty();
  scene::Label sign{.text = is_pin ? "■" : "▼",
                    .at = style.canvas / 2.0F + offset,
                    .size = 1.7F * size,
                    .colour = marker.colour,
                    .align = scene::Align::centre,
                    .glow = 0.6F,
                    .turn = is_pin ? pi / 4 : 0};
  if (outside) {
    sign.text = "▶";
    sign.turn = std::atan2(-offset.y, offset.x);
  }
  scene::Label words{.text = fmt::format("{}{}{:.0f} m", marker.name, is_pin ? "" : " ",
                                         glm::distance(marker.place, camera.eye)),
                     .at = sign.at + glm::vec2(0, (is_pin ? 1.7F : -1.7F) * size),
                     .size = size,
                     .colour = marker.colour,
                     .align = scene::Align::centre};
  const glm::vec2 extent = bounds(words).size + size * glm::vec2(0.7F, 0.4F);
  words.at.x = std::clamp(words.at.x, extent.x / 2, style.canvas.x - extent.x / 2);
  // An arrow marks no exact place, so it moves with its words.
  if (outside) {
    const glm::vec2 middle{words.at.x, (words.at.y + sign.at.y) / 2};
    const float move = step_aside(overlay, Rect::around(middle, {extent.x, 3.4F * size}), style);
    sign.at.y += move;
    words.at.y += move;
  }
  overlay.labels.push_back(sign);
  words.at.y += step_aside(overlay, Rect::around(words.at, extent), style);
  add_plated(overlay, words, style.plate_opacity());
  if (!is_pin || outside || marker.age >= ripple_seconds) return;
  // Brackets close in on a new pin, as a camcorder's do when it finds its focus.
  const auto left = static_cast<float>(1 - marker.age / ripple_seconds);
  const Rect frame = Rect::around(sign.at, glm::vec2(size * (1.9F + 2 * left * left)));
  overlay.plates.push_back({frame.at, frame.size, faded(marker.colour, std::sqrt(left)), 1.5F});
}

}  // namespace

bool is_located(EntityId player, const client::Chatter& chatter) {
  return std::ranges::any_of(chatter.pins, [&](const client::Pin& pin) {
    return pin.player == player && pin.age < locating_seconds;
  });
}

void add_pins(scene::Overlay& overlay, const Style& style, const client::FrameState& frame_state,
              const scene::Camera& camera, EntityId subject) {
  const client::Chatter& chatter = frame_state.chatter;
  for (const client::Pin& pin : chatter.pins) {
    add_marker(overlay, {pin.at, "", marker_colour(pin, client::pin_seconds), pin.age}, camera,
               style);
    const Entity* pinner = find_entity(frame_state.view, pin.player);
    if (pinner == nullptr || pin.player == subject || !is_located(pin.player, chatter)) continue;
    add_marker(overlay,
               {pinner->position + glm::vec3(0, marker_lift, 0), name_of(*pinner, frame_state.view),
                marker_colour(pin, locating_seconds), pin.age},
               camera, style);
  }
}

}  // namespace nightshift::ui
