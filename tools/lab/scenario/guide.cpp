#include "tools/lab/scenario/guide.hpp"

#include <cmath>

#include "server/sim/perception.hpp"
#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

Guide::Progress Guide::steer(const Moment& now, float eye_height, Input& input) {
  constexpr float crawl = 0.5F;  // m/s
  constexpr Ticks patience = std::chrono::seconds(15);
  input.forward = input.strafe = input.pitch = 0;
  input.use = false;
  if (now.body(guided).state == entity_state::lost) return Progress::arrived;
  const bool is_slow = now.speed_of(guided) < crawl;
  const std::optional<Goal> goal = sought.point ? Goal{*sought.point} : locate(now);
  const glm::vec3 feet = now.body(guided).position;
  if (goal && flat_distance(feet, goal->stand) < goal->near && are_together(feet, goal->stand)) {
    if (const std::optional<glm::vec3> look = goal->look) {
      input.yaw = bearing(feet, *look);
      input.pitch = std::atan2(look->y - feet.y - eye_height, flat_distance(feet, *look));
    }
    // Arrival waits until the player has stopped, or they would slide past what they are looking
    // at.
    return is_slow ? Progress::arrived : Progress::walking;
  }
  stalled = is_slow ? stalled + Ticks(1) : Ticks(0);
  if (stalled > patience) return goal ? Progress::stuck : Progress::no_such_thing;
  if (!goal) return Progress::walking;
  const Step step = next_step(now, feet, goal->stand);
  if (flat(step.towards) == flat(feet)) return Progress::walking;
  input.yaw = bearing(feet, step.towards);
  input.forward = flat_distance(feet, goal->stand) < goal->near + 1 ? 0.4F : 1;
  input.use = step.use;
  return Progress::walking;
}

std::optional<Guide::Goal> Guide::locate(const Moment& now) {
  for (const sim::Seat seat : sim::all_seats) {
    if (sought.name == player_name(seat)) return goal_beside(&now.body(sim::player_entity(seat)));
  }
  return goal_beside(find_entity(now.view(), nearest(now, sought.name)));
}

std::optional<Guide::Goal> Guide::locate_pickup(const Moment& now) {
  const EntityId id = pickup_.value_or(nearest(now, sought.name));
  const Entity* entity = find_entity(now.view(), id);
  if (entity == nullptr)
    return pickup_ ? std::optional(Goal{now.body(guided).position}) : std::nullopt;
  pickup_ = id;
  return Goal{entity->position};
}

EntityId Guide::nearest(const Moment& now, std::string_view word,
                        std::string Entity::* field) const {
  EntityId best = EntityId::none;
  float least = std::numeric_limits<float>::infinity();
  for (const Entity& entity : now.view().entities) {
    const float distance = glm::distance(entity.position, now.body(guided).position);
    if (entity.*field != word || distance >= least) continue;
    best = entity.id;
    least = distance;
  }
  return best;
}

std::optional<Guide::Goal> Guide::goal_beside(const Entity* entity) {
  if (entity == nullptr || entity->state == entity_state::hiding || entity->state == absent_state)
    return std::nullopt;
  return Goal{entity->position, sim::above(entity->position, 1.3F), arms_length};
}

}  // namespace nightshift::lab::scenarios
