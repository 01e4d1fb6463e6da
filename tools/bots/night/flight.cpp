#include "tools/bots/night/flight.hpp"

#include <limits>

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
constexpr float comfortable_gap = 2.3F;
constexpr float duel_range = 6;

// The first place on the way that is well past Grinny, or else the way out of the room.
glm::vec3 place_beyond(const Map& map, const Fix& here, Waypoint refuge, glm::vec3 grinny) {
  const float far = glm::distance(here.at, grinny) + comfortable_gap;
  Waypoint point = here.near;
  while (map.ways.next(point, refuge) != point && map.walk(here, point) < far &&
         !(map.is_opening(point) && flat_distance(map.ways.place(point), here.at) > 1))
    point = map.ways.next(point, refuge);
  return map.ways.place(point);
}

glm::vec2 edge_round(const Glance& glance, glm::vec3 goal, glm::vec3 grinny) {
  constexpr int directions = 16;
  constexpr float step = 0.7F;
  constexpr float fear = 6;
  const auto cost_of = [&](glm::vec3 place) {
    const float crowding = std::max(comfortable_gap - flat_distance(place, grinny), 0.0F);
    return flat_distance(place, goal) + fear * crowding * crowding;
  };
  glm::vec2 best(0);
  float least = cost_of(glance.feet());
  for (int index = 0; index < directions; ++index) {
    const glm::vec2 direction = heading(2 * pi * static_cast<float>(index) / directions);
    const glm::vec3 place = along(glance.feet(), direction, step);
    if (const float cost = cost_of(place); cost < least && is_clear(glance, glance.feet(), place)) {
      least = cost;
      best = direction;
    }
  }
  return best;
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
  const glm::vec3 grinny = danger.place.at;
  const Fix here = map.fix(glance.feet());
  if (glance.now() >= next_thought_) choose_refuge(glance, here, danger.place);

  Wish wish;
  if (!cornered_) {
    wish = walk.towards(glance, map.ways.place(refuge_));
    backing_ = danger.noticed && flat_distance(here.at, *danger.noticed) < (backing_ ? running_room : too_close);
    if (backing_ && !wish.gaze) wish.gaze = raised(*danger.noticed, 1.6F);
  } else {
    walk.stray();
    wish.gaze = raised(danger.noticed.value_or(grinny), 1.6F);
    if (danger.in_sight && flat_distance(here.at, grinny) < duel_range)
      wish.direction = edge_round(glance, place_beyond(map, here, refuge_, grinny), grinny);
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
