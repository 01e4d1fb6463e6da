#include "server/modes/night_watch/rules/walker.hpp"

#include <cmath>

#include "server/sim/perception.hpp"

namespace nightshift::night_watch {
namespace {

constexpr float turn_rate = 5;  // rad/s
// Within this distance, on the same floor and with nothing in between, a walker leaves the ways and
// comes straight.
constexpr float straight_range = 6;

}  // namespace

void place(Walker& walker, const Site& site) {
  walker = {
      .position = site.at, .yaw = site.yaw, .room = site.room, .teleports = walker.teleports + 1};
}

void head_for(const Building& building, Walker& walker, glm::vec3 goal) {
  walker.goal = goal;
  walker.last = building.ways.nearest(goal);
  if (walker.leg != Leg::ways) walker.next = building.ways.nearest(walker.position);
  walker.leg = Leg::ways;
}

void head_for_player(const ConstContext& context, Walker& walker) {
  const glm::vec3 feet = context.feet();
  const float knee = context.rules.tuning.player.step_height + 0.1F;
  if (walker.room == context.mode_state.room &&
      glm::distance(walker.position, feet) < straight_range &&
      !context.rules.solids.blocks_reach(sim::above(walker.position, knee), sim::above(feet, knee),
                                         context.state.open_doors)) {
    walker.goal = feet;
    walker.leg = Leg::last;
  } else {
    head_for(context.building, walker, feet);
  }
}

bool walk(const Building& building, Walker& walker, float speed) {
  if (!walker.walks()) return false;
  const glm::vec3 target = walker.leg == Leg::ways ? building.ways.place(walker.next) : walker.goal;
  const float distance = glm::distance(walker.position, target);
  const float stride = speed * tick_seconds;
  if (distance > stride) {
    turn(walker, bearing(walker.position, target));
    walker.position += (target - walker.position) * (stride / distance);
    walker.room = building.room_of(walker.position, walker.room);
    return false;
  }
  walker.position = target;
  if (walker.leg == Leg::last) {
    walker.leg = Leg::none;
    return true;
  }
  if (walker.next == walker.last) walker.leg = Leg::last;
  walker.next = building.ways.next(walker.next, walker.last);
  return false;
}

void turn(Walker& walker, float yaw) {
  if (walker.yaw != yaw) walker.yaw = turn_towards(walker.yaw, yaw, turn_rate * tick_seconds);
}

}  // namespace nightshift::night_watch
