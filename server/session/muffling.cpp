#include "server/session/muffling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "shared/world/geometry.hpp"

namespace nightshift::session {
namespace {

constexpr float bearing_step = from_degrees(15);
constexpr float distance_ratio = 1.5F;  // between successive distances that can be reported
constexpr float least_distance = 0.5F;  // m
constexpr float height_step = 0.5F;     // m

float rounded(float value, float step) { return std::round(value / step) * step; }

glm::vec3 nearest_listener(glm::vec3 sound, const View& view) {
  const auto rank = [&](const Entity& entity) {
    return std::tuple(entity.kind != entity_kind::player, entity.state != entity_state::alive,
                      flat_distance(entity.position, sound));
  };
  const auto nearest = std::ranges::min_element(view.entities, {}, rank);
  return nearest == view.entities.end() ? glm::vec3(0) : nearest->position;
}

}  // namespace

bool betrays_its_maker(const Event& event) {
  using namespace event_kind;
  constexpr std::array kinds{grinny_woke, whisper, growl, duct_thump};
  return std::ranges::find(kinds, event.kind) != kinds.end();
}

glm::vec3 heard_position(const Event& event, const View& view) {
  if (!betrays_its_maker(event) || find_entity(view, event.entity) != nullptr)
    return event.position;
  const glm::vec3 listener = nearest_listener(event.position, view);
  const float distance = std::max(flat_distance(listener, event.position), least_distance);
  const glm::vec2 offset = heading(rounded(bearing(listener, event.position), bearing_step)) *
                           std::exp(rounded(std::log(distance), std::log(distance_ratio)));
  return {listener.x + offset.x, rounded(event.position.y, height_step), listener.z + offset.y};
}

}  // namespace nightshift::session
