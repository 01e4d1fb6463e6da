#include "tools/bots/night/flight.hpp"

#include <limits>

#include "tools/bots/evasion.hpp"
#include "tools/bots/hands.hpp"

namespace nightshift::patrol {
namespace {

constexpr Ticks thinking_period{16};
constexpr float long_run = 35;  // a refuge is no better for being farther than this
constexpr float short_run = 10;
constexpr float safe_lead = 1.5F;
constexpr float second_thoughts = 1;  // what another refuge must be better by
// In metres that could have been run instead.
constexpr float opening_cost = 2;
constexpr float cranking_cost = 16;

constexpr float too_close = 4.5F;
constexpr float running_room = 7;
constexpr float duel_range = 5;
constexpr float creep_unnoticed = 0.5F;  // m, in the time that it takes to react

// Where Grinny will come into the room; or where it is, if it is in already.
glm::vec3 way_in(const Glance& glance, const Fix& here, const Danger& danger) {
  const Map& map = glance.map;
  if (map.room_of(danger.place.at) != glance.room) {
    for (Waypoint point = here.near; map.ways.next(point, danger.place.near) != point;) {
      if (map.is_opening(point)) return map.ways.place(point);
      point = map.ways.next(point, danger.place.near);
    }
  }
  return danger.noticed.value_or(danger.place.at);
}

// With no way out, it keeps Grinny in the beam and as much room as it can between them.
Wish stand_off(const Glance& glance, const Fix& here, const Danger& danger) {
  const glm::vec3 entrance = way_in(glance, here, danger);
  const glm::vec3 threat = along(entrance, direction_to(entrance, here.at), creep_unnoticed);
  Wish wish{.gaze = raised(danger.in_sight ? danger.place.at : entrance, 1.6F)};
  if (flat_distance(here.at, threat) < duel_range)
    wish.direction = give_ground(glance.plan, glance.view.open_doors, here.at, threat);
  return wish;
}

}  // namespace

float lead_to(const Glance& glance, const Fix& here, const Fix& grinny, Waypoint goal) {
  const Map& map = glance.map;
  float lead = map.walk(grinny, goal) - map.walk(here, goal);
  // It knows which doors need a hand, but cannot see from afar whether they have been left open.
  for (Waypoint point = here.near; map.ways.next(point, goal) != point;
       point = map.ways.next(point, goal)) {
    const Doorway* door = map.door_at(point);
    if (door == nullptr || door->opens_itself(glance.has_power())) continue;
    const bool at_hand = door->rooms[0] == glance.room || door->rooms[1] == glance.room;
    if (!at_hand || !glance.view.open_doors[door->number])
      lead -= door->kind == door_kind::plain ? opening_cost : cranking_cost;
  }
  return lead;
}

Wish Flight::flee(const Glance& glance, const Danger& danger, Walk& walk) {
  const Map& map = glance.map;
  const Fix here = map.fix(glance.feet());
  if (glance.now() >= next_thought_) choose_refuge(glance, here, danger.place);

  Wish wish;
  if (!cornered_) {
    wish = walk.towards(glance, map.ways.place(refuge_));
    backing_ = danger.noticed &&
               flat_distance(here.at, *danger.noticed) < (backing_ ? running_room : too_close);
    if (backing_ && !wish.gaze) wish.gaze = raised(*danger.noticed, 1.6F);
  } else {
    walk.stray();
    wish = stand_off(glance, here, danger);
  }
  wish.light = true;
  return wish;
}

void Flight::choose_refuge(const Glance& glance, const Fix& here, const Fix& grinny) {
  const Map& map = glance.map;
  next_thought_ = glance.now() + thinking_period;
  const Waypoint before = refuge_;
  float most = std::numeric_limits<float>::lowest();
  for (const Waypoint refuge : map.refuges) {
    const float run = map.walk(here, refuge);
    const float bonus = 0.15F * std::min(run, long_run) + (refuge == before ? second_thoughts : 0);
    if (run < short_run || map.walk(grinny, refuge) - run + bonus <= most) continue;
    const float worth = lead_to(glance, here, grinny, refuge) + bonus;
    if (worth <= most) continue;
    most = worth;
    refuge_ = refuge;
  }
  cornered_ = map.walk(grinny, refuge_) - map.walk(here, refuge_) < safe_lead;
}

}  // namespace nightshift::patrol
