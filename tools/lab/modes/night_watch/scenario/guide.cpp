#include "tools/lab/modes/night_watch/scenario/guide.hpp"

#include <cmath>

#include "server/modes/night_watch/rules/state.hpp"
#include "server/sim/perception.hpp"
#include "tools/lab/modes/night_watch/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {
namespace {

constexpr EntityId guided = sim::player_entity(sim::Seat{0});
constexpr float arms_length = 1.2F;
constexpr float on_the_spot = 0.35F;
constexpr float occupied = 0.9F;
constexpr float crawl = 0.5F;  // m/s
constexpr Ticks door_patience{10};
constexpr Ticks patience = std::chrono::seconds(15);

constexpr std::string_view office_door = "office_door";
constexpr std::string_view next_objective = "objective";

// The nearest entity whose kind is `name`. An item is matched by its state, which holds its item
// kind.
EntityId nearest(const Moment& now, std::string_view name) {
  EntityId best = EntityId::none;
  float least = std::numeric_limits<float>::infinity();
  for (const Entity& entity : now.view().entities) {
    const float distance = glm::distance(entity.position, now.body(guided).position);
    if ((entity.kind == entity_kind::item ? entity.state : entity.kind) != name ||
        distance >= least)
      continue;
    best = entity.id;
    least = distance;
  }
  return best;
}

// How far above its position a thing is looked at.
float height_of(const Entity& entity) {
  return entity.radius > 0 || entity.kind == entity_kind::crew ? 1.3F : 0;
}

}  // namespace

std::vector<std::string> destinations_in(const night_watch::Building& building) {
  Words names = words({office_door, next_objective, entity_kind::grinny, entity_kind::crew,
                       entity_kind::chore, entity_kind::mark});
  names.insert(names.end(), night_watch::item_names.begin(), night_watch::item_names.end());
  for (const auto& [name, id] : night_bodies()) names.push_back(name);
  for (const Room& room : building.rooms) names.push_back(room.name);
  return names;
}

BuildingGuide::Progress BuildingGuide::steer(const Moment& now, float eye_height, Input& input) {
  input.forward = input.strafe = input.pitch = 0;
  input.use = false;
  const std::optional<Goal> goal = locate(now);
  if (!goal) return Progress::no_such_thing;
  const glm::vec3 feet = now.body(guided).position;
  if (flat_distance(feet, goal->stand) < goal->near &&
      building_.room_of(feet) == building_.room_of(goal->stand)) {
    // Arrival waits until the player has stopped, or they would slide past what they are looking
    // at.
    input.yaw = bearing(feet, goal->look);
    input.pitch = std::atan2(goal->look.y - feet.y - eye_height, flat_distance(feet, goal->look));
    return now.speed_of(guided) < crawl ? Progress::arrived : Progress::walking;
  }
  stalled_ = now.speed_of(guided) < crawl ? stalled_ + Ticks(1) : Ticks(0);
  input.yaw = bearing(feet, next_point(feet, goal->stand));
  input.forward = flat_distance(feet, goal->stand) < goal->near + 1 ? 0.4F : 1;
  input.use = stalled_ > door_patience && is_held_by_a_door(now);
  return stalled_ > patience ? Progress::stuck : Progress::walking;
}

std::optional<BuildingGuide::Goal> BuildingGuide::locate(const Moment& now) const {
  if (destination_ == office_door) return goal_of(door_entity(building_.office_door), now);
  if (destination_ == next_objective) {
    for (const Objective& one : now.players_view().objectives) {
      if (one.target != EntityId::none) return goal_of(one.target, now);
    }
    return std::nullopt;
  }
  if (const auto room = std::ranges::find(building_.rooms, destination_, &Room::name);
      room != building_.rooms.end()) {
    const glm::vec3 middle = (room->low + room->high) / 2.0F;
    if (aimed_at_) return Goal{*aimed_at_, middle, on_the_spot};
    const glm::vec3 stand =
        building_.ways.place(building_.ways.nearest({middle.x, room->low.y, middle.z}));
    return Goal{stand, middle, on_the_spot};
  }
  static const auto bodies = night_bodies();
  const auto body = bodies.find(destination_);
  return goal_of(body != bodies.end() ? body->second : nearest(now, destination_), now);
}

std::optional<BuildingGuide::Goal> BuildingGuide::goal_of(EntityId id, const Moment& now) const {
  if (id == door_entity(building_.office_door)) {
    const night_watch::Door& door = building_.doors[building_.office_door];
    const bool inside = building_.room_of(now.body(guided).position) == building_.office.room;
    const glm::vec2 out =
        door.front * (inside == (door.rooms[0] == building_.office.room) ? 1.0F : -1.0F);
    return Goal{door.at + glm::vec3(out.x, 0, out.y), sim::above(door.at, 1.4F), on_the_spot};
  }
  const Entity* entity = find_entity(now.view(), id);
  if (entity == nullptr || entity->state == entity_state::hiding) return std::nullopt;
  const glm::vec3 at = entity->position;
  if (std::ranges::count(night_watch::fixture_names, entity->kind) == 0)
    return Goal{at, sim::above(at, height_of(*entity)), arms_length};
  const glm::vec2 front = flat(at) + heading(entity->yaw);
  return Goal{{front.x, building_.rooms[building_.room_of(at)].low.y, front.y}, at, on_the_spot};
}

glm::vec3 BuildingGuide::next_point(glm::vec3 feet, glm::vec3 goal) {
  const Ways& ways = building_.ways;
  if (!aimed_at_ || glm::distance(*aimed_at_, goal) > 1) {
    aimed_at_ = goal;
    course_ = {course_.next ? *course_.next : ways.nearest(feet), ways.nearest(goal)};
  }
  // One of the cast may be standing on the waypoint.
  const float near_enough = stalled_ > door_patience ? occupied : on_the_spot;
  if (course_.next && flat_distance(feet, ways.place(*course_.next)) < near_enough)
    course_.pass_waypoint(ways);
  return course_.next ? ways.place(*course_.next) : goal;
}

bool BuildingGuide::is_held_by_a_door(const Moment& now) const {
  const std::size_t door = door_number(now.players_view().self->usable);
  return door < building_.doors.size() && !now.view().open_doors[door];
}

}  // namespace nightshift::lab::scenarios
