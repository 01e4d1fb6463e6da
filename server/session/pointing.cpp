#include "server/session/pointing.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace nightshift::session {
namespace {

// A thing that can be pointed at, as a ball above its position.
struct Pointable {
  std::string_view kind;
  float height;
  float radius;
};

constexpr std::array pointables{Pointable{entity_kind::tape, 0.6F, 0.5F},
                                Pointable{entity_kind::exit, 0, 1},
                                Pointable{entity_kind::grinny, 1.4F, 0.9F}};

// How far a ray goes before it meets a block, by bisection.
float clear_distance(const Solids& solids, const DoorSet& open, glm::vec3 eye, glm::vec3 way,
                     float limit) {
  constexpr float precision = 0.05F;
  float clear = 0;
  for (float blocked = limit; blocked - clear > precision;) {
    const float middle = (clear + blocked) / 2;
    (solids.blocks_reach(eye, eye + way * middle, open) ? blocked : clear) = middle;
  }
  return clear;
}

}  // namespace

glm::vec3 place_looked_at(const sim::Rules& rules, const sim::State& state, sim::Seat seat,
                          const View& view) {
  const Body& body = state.players[sim::index_of(seat)].body;
  const glm::vec3 eye = body.position + glm::vec3(0, rules.tuning.player.eye_height, 0);
  const glm::vec3 way = view_direction(body.yaw, body.pitch);
  std::optional<float> nearest;
  for (const Entity& entity : view.entities) {
    const auto* const thing = std::ranges::find(pointables, entity.kind, &Pointable::kind);
    if (thing == pointables.end()) continue;
    const glm::vec3 middle = entity.position + glm::vec3(0, thing->height, 0);
    const float along = glm::dot(middle - eye, way);
    const glm::vec3 closest = eye + way * along;
    if (along > 0 && along < nearest.value_or(rules.level.sight) &&
        glm::distance(closest, middle) < thing->radius &&
        !rules.solids.blocks_sight(eye, closest, state.open_doors))
      nearest = along;
  }
  if (!nearest)
    nearest = clear_distance(rules.solids, state.open_doors, eye, way, rules.level.sight);
  return eye + way * *nearest;
}

}  // namespace nightshift::session
