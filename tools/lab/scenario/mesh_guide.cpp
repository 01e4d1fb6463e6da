#include "tools/lab/scenario/mesh_guide.hpp"

#include "server/sim/perception.hpp"
#include "shared/world/furnishings.hpp"
#include "tools/lab/scenario/glossary.hpp"
#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

std::optional<Guide::Goal> MeshGuide::locate(const Moment& now) {
  if (sought.name == entity_kind::tape) return locate_pickup(now);
  if (sought.name == entity_kind::exit)
    return Goal{rules_.places.exit, rules_.places.exit, arms_length};
  if (sought.name == hideout_kind::locker || sought.name == hideout_kind::table ||
      sought.name == hideout_kind::ball_pit)
    return locate_hideout(now.body(guided).position);
  if (sought.name != entity_kind::tape_player) return Guide::locate(now);
  // A machine that holds the tape comes before a nearer one.
  const Entity* machine = find_entity(now.view(), nearest(now, sought.name));
  for (const Entity& other : now.view().entities) {
    if (other.state == entity_state::loaded || other.state == entity_state::rewinding)
      machine = &other;
  }
  constexpr float in_front = 0.7F;
  return Goal{along(machine->position, heading(machine->yaw), in_front),
              sim::above(machine->position, 1)};
}

std::optional<Guide::Goal> MeshGuide::locate_hideout(glm::vec3 feet) {
  if (hideout_) return hideout_;
  for (const Hideout& hideout : hideouts_in(rules_.level, rules_.solids)) {
    if (hideout.kind == sought.name &&
        (!hideout_ || glm::distance(feet, hideout.front) < glm::distance(feet, hideout_->stand)))
      hideout_ = Goal{hideout.front, sim::above(hideout.middle, 1)};
  }
  return hideout_;
}

bool MeshGuide::are_together(glm::vec3 feet, glm::vec3 goal) const {
  const sim::Player player{.fate = sim::Fate::alive, .body = {.position = feet}};
  return sim::reaches(rules_, player, goal, arms_length, DoorSet().set());
}

Guide::Step MeshGuide::next_step(const Moment& now, glm::vec3 feet, glm::vec3 goal) {
  const float floor = rules_.solids.ground(goal, rules_.tuning.player, {});
  if (rules_.mode.barred_doors != nullptr) walker_.bar(now.barred_doors());
  walker_.head_for(now.view().tick, feet, glm::vec3(goal.x, floor, goal.z));
  return {walker_.next(feet).value_or(goal)};
}

Words hunt_destinations(const sim::Rules& /*rules*/) {
  return words({entity_kind::tape, entity_kind::exit});
}

std::unique_ptr<Guide> make_mesh_guide(const Scenario& scenario, const sim::Rules& rules,
                                       sim::Seat seat, const Destination& destination) {
  return std::make_unique<MeshGuide>(rules, scenario.walking_mesh, seat, destination);
}

}  // namespace nightshift::lab::scenarios
