#include "tools/lab/modes/night_watch/bots/walk.hpp"

#include <cmath>

namespace nightshift::lab::patrol {
namespace {

constexpr float near_enough = 0.45F;
constexpr float door_reach = 1.9F;
constexpr float shortcut_range = 6;
constexpr float headway = 0.4F;
constexpr Ticks patience{40};  // with no headway
constexpr Ticks sidestep_time{16};
constexpr Ticks attention_span{12};  // after a longer pause, the way is found afresh

bool is_shortcut(const Glance& glance, glm::vec3 to) {
  return glm::distance(glance.feet(), to) < shortcut_range &&
         std::abs(to.y - glance.feet().y) < glance.plan.physique.step_height &&
         is_clear(glance, glance.feet(), to);
}

// The shut door at a waypoint or at the next waypoint, if the door is in reach and opens by hand.
const Doorway* door_ahead(const Glance& glance, Waypoint next, Waypoint last) {
  for (const Waypoint point : {next, glance.map.ways.next(next, last)}) {
    const Doorway* door = glance.map.door_at(point);
    if (door != nullptr && !glance.view.open_doors[door->number] &&
        flat_distance(glance.feet(), door->at) < door_reach &&
        !door->opens_itself(glance.has_power()))
      return door;
  }
  return nullptr;
}

}  // namespace

bool is_clear(const Glance& glance, glm::vec3 from, glm::vec3 to) {
  const Physique& physique = glance.plan.physique;
  const int strides = static_cast<int>(glm::distance(from, to) / physique.radius) + 1;
  for (int stride = 1; stride <= strides; ++stride) {
    const float share = static_cast<float>(stride) / static_cast<float>(strides);
    if (glance.plan.solids.overlaps(from + (to - from) * share, physique, glance.view.open_doors))
      return false;
  }
  return true;
}

Wish work(const Doorway& door) {
  return {.gaze = raised(door.at, 1.4F), .use = door_entity(door.number)};
}

Wish Walk::towards(const Glance& glance, glm::vec3 goal) {
  const Ways& ways = glance.map.ways;
  const glm::vec3 feet = glance.feet();
  if (glance.now() > std::exchange(walked_at_, glance.now()) + attention_span) {
    stray();
    landmark_at_ = glance.now();
  }
  if (glance.now() < sidestep_ends_) return {sidestep_};
  if (!goal_ || glm::distance(*goal_, goal) > near_enough) plan(glance, goal);
  if (is_held_up(glance)) {
    // Someone is standing on the waypoint, or in the way.
    if (course_.next && !glance.map.is_opening(*course_.next) &&
        flat_distance(feet, ways.place(*course_.next)) < 1.2F) {
      course_.pass_waypoint(ways);
    } else {
      sidestep_ = heading(random_.between(-pi, pi));
      sidestep_ends_ = glance.now() + sidestep_time;
      stray();
      return {sidestep_};
    }
  }
  const Doorway* door = course_.next ? door_ahead(glance, *course_.next, course_.last) : nullptr;
  while (door == nullptr && course_.next &&
         flat_distance(feet, ways.place(*course_.next)) < near_enough)
    course_.pass_waypoint(ways);
  if (door != nullptr) {
    Wish wish = work(*door);
    if (flat_distance(feet, door->at) > 1) wish.direction = direction_to(feet, door->at);
    if (glance.view.self->usable == wish.use) landmark_at_ = glance.now();
    return wish;
  }
  if (!course_.next && flat_distance(feet, goal) < near_enough) {
    landmark_at_ = glance.now();
    return {};
  }
  return {direction_to(feet, course_.next ? ways.place(*course_.next) : goal)};
}

void Walk::plan(const Glance& glance, glm::vec3 goal) {
  const Map& map = glance.map;
  goal_ = goal;
  course_.next.reset();
  if (map.room_of(goal) == glance.room && is_shortcut(glance, goal)) return;
  course_.last = map.ways.nearest(goal);
  const Waypoint first = map.ways.nearest(glance.feet());
  // The nearest waypoint may be behind.
  const Waypoint second = map.ways.next(first, course_.last);
  const bool skips = !map.is_opening(second) && map.room_of(second) == glance.room &&
                     is_clear(glance, glance.feet(), map.ways.place(second));
  course_.next = skips ? second : first;
}

bool Walk::is_held_up(const Glance& glance) {
  const bool moved = flat_distance(glance.feet(), landmark_) > headway;
  if (!moved && glance.now() < landmark_at_ + patience) return false;
  landmark_ = glance.feet();
  landmark_at_ = glance.now();
  return !moved;
}

}  // namespace nightshift::lab::patrol
