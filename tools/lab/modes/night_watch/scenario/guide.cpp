#include "tools/lab/modes/night_watch/scenario/guide.hpp"

#include "server/modes/night_watch/rules/building.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "server/sim/perception.hpp"
#include "tools/lab/modes/night_watch/scenario/vocabulary.hpp"
#include "tools/lab/scenario/guide.hpp"

namespace nightshift::lab::scenarios {
namespace {

constexpr float occupied = 0.9F;
constexpr Ticks door_patience{10};

constexpr std::string_view office_door = "office_door";
constexpr std::string_view next_objective = "objective";

const night_watch::Building& building_in(const sim::Rules& rules) {
  return std::any_cast<const night_watch::Building&>(rules.places.mode_places);
}

class BuildingGuide final : public Guide {
 public:
  BuildingGuide(const sim::Rules& rules, sim::Seat seat, const Destination& destination)
      : Guide(seat, destination), building_(building_in(rules)) {}

 private:
  std::optional<Goal> locate(const Moment& now) override;
  bool are_together(glm::vec3 feet, glm::vec3 goal) const override {
    return building_.room_of(feet) == building_.room_of(goal);
  }
  Step next_step(const Moment& now, glm::vec3 feet, glm::vec3 goal) override {
    return {next_point(feet, goal), stalled > door_patience && is_held_by_a_door(now)};
  }

  std::optional<Goal> goal_of(EntityId id, const Moment& now) const;
  glm::vec3 next_point(glm::vec3 feet, glm::vec3 goal);
  bool is_held_by_a_door(const Moment& now) const;

  const night_watch::Building& building_;
  Course course_;
  std::optional<glm::vec3> aimed_at_;  // the goal for which the course was set
};

std::optional<BuildingGuide::Goal> BuildingGuide::locate(const Moment& now) {
  if (sought.name == office_door) return goal_of(door_entity(building_.office_door), now);
  if (sought.name == next_objective) {
    for (const Objective& one : now.players_view().objectives) {
      if (one.target != EntityId::none) return goal_of(one.target, now);
    }
    return std::nullopt;
  }
  if (const auto room = std::ranges::find(building_.rooms, sought.name, &Room::name);
      room != building_.rooms.end()) {
    const glm::vec3 middle = (room->low + room->high) / 2.0F;
    if (aimed_at_) return Goal{*aimed_at_, middle, on_the_spot};
    const glm::vec3 stand =
        building_.ways.place(building_.ways.nearest({middle.x, room->low.y, middle.z}));
    return Goal{stand, middle, on_the_spot};
  }
  static const auto bodies = night_bodies();
  const auto body = bodies.find(sought.name);
  if (body != bodies.end()) return goal_of(body->second, now);
  // An item's state holds its item kind.
  const bool is_item = std::ranges::count(night_watch::item_names, sought.name) > 0;
  return goal_of(nearest(now, sought.name, is_item ? &Entity::state : &Entity::kind), now);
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
  if (entity->radius > 0 || entity->kind == entity_kind::crew) return goal_beside(entity);
  const glm::vec3 at = entity->position;
  if (std::ranges::count(night_watch::fixture_names, entity->kind) == 0)
    return Goal{at, at, arms_length};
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
  const float near_enough = stalled > door_patience ? occupied : on_the_spot;
  if (course_.next && flat_distance(feet, ways.place(*course_.next)) < near_enough)
    course_.pass_waypoint(ways);
  return course_.next ? ways.place(*course_.next) : goal;
}

bool BuildingGuide::is_held_by_a_door(const Moment& now) const {
  const std::size_t door = door_number(now.players_view().self->usable);
  return door < building_.doors.size() && !now.view().open_doors[door];
}

}  // namespace

Words destinations_in_building(const sim::Rules& rules) {
  Words names = words(
      {office_door, next_objective, entity_kind::crew, entity_kind::chore, entity_kind::mark});
  names.insert(names.end(), night_watch::item_names.begin(), night_watch::item_names.end());
  for (const auto& [name, id] : night_bodies()) names.push_back(name);
  for (const Room& room : building_in(rules).rooms) names.push_back(room.name);
  return names;
}

std::unique_ptr<Guide> make_building_guide(const Scenario& /*scenario*/, const sim::Rules& rules,
                                           sim::Seat seat, const Destination& destination) {
  return std::make_unique<BuildingGuide>(rules, seat, destination);
}

}  // namespace nightshift::lab::scenarios
