#include "tools/lab/modes/night_watch/bots/flight.hpp"

#include <limits>

#include "server/bots/skills/evasion.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr Ticks thinking_period{16};
constexpr float long_run = 35;  // a refuge is no better for being farther than this
constexpr float short_run = 10;
constexpr float safe_lead = 1.5F;
constexpr float second_thoughts = 1;  // how much better another refuge must be to switch
// The costs of doors, in metres that could have been run instead.
constexpr float opening_cost = 2;
constexpr float cranking_cost = 16;

constexpr float too_close = 4.5F;
constexpr float running_room = 7;
constexpr float duel_range = 5;
constexpr float creep_unnoticed = 0.4F;  // m, in the time that it takes to react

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

// The way out of the room; or, in a long one, a place on the way that is well past Grinny.
glm::vec3 way_out(const Map& map, const Fix& here, Waypoint refuge) {
  Waypoint point = here.near;
  while (map.ways.next(point, refuge) != point && map.walk(here, point) < 2 * duel_range &&
         (!map.is_opening(point) || flat_distance(map.ways.place(point), here.at) <= 1))
    point = map.ways.next(point, refuge);
  return map.ways.place(point);
}

// A second or two of simulated movement, with Grinny creeping after the bot.
struct Feint {
  glm::vec3 self;
  glm::vec3 grinny;
  float worth = 0;

  Feint after(const Glance& glance, glm::vec2 direction, int steps) const {
    constexpr float stride = 0.55F;
    constexpr float creep = 0.27F;  // in the same time
    constexpr float safe_gap = 2.1F;
    constexpr float fear = 10;
    Feint next = *this;
    for (int step = 0; step < steps; ++step) {
      const glm::vec3 place = along(next.self, direction, stride);
      const auto bumps = [&](const Entity& other) {
        return other.kind == entity_kind::cast && glm::distance(other.position, place) < 0.7F;
      };
      if (!glance.plan.solids.overlaps(place, glance.plan.physique, glance.view.open_doors) &&
          std::ranges::none_of(glance.view.entities, bumps)) {
        next.self = place;
      } else {
        next.worth -= 0.3F;
      }
      next.grinny = along(next.grinny, direction_to(next.grinny, next.self), creep);
      const float crowding = std::max(safe_gap - flat_distance(next.self, next.grinny), 0.0F);
      next.worth -= fear * crowding * crowding;
    }
    return next;
  }
};

// Tries every pair of moves, and returns the first move of the pair that best keeps the bot's
// distance and gets it past Grinny.
glm::vec2 edge_round(const Glance& glance, glm::vec3 grinny, glm::vec3 exit) {
  std::array<glm::vec2, 17> moves{};  // the first is to stand
  for (std::size_t move = 1; move < moves.size(); ++move)
    moves[move] = heading(2 * pi * static_cast<float>(move) / (moves.size() - 1));
  glm::vec2 best(0);
  float most = std::numeric_limits<float>::lowest();
  for (const glm::vec2 first : moves) {
    for (const int steps : {2, 4}) {
      const Feint halfway = Feint{glance.feet(), grinny}.after(glance, first, steps);
      for (const glm::vec2 second : moves) {
        const Feint end = halfway.after(glance, second, 8 - steps);
        const float head_start = flat_distance(end.grinny, exit) - flat_distance(end.self, exit);
        const float worth = end.worth + std::min(head_start, 2.0F) +
                            std::min(flat_distance(end.self, end.grinny), 3.0F);
        if (worth <= most) continue;
        most = worth;
        best = first;
      }
    }
  }
  return best;
}

// With Grinny between the bot and safety, the bot keeps the beam on Grinny and waits for room to
// get round.
Wish stand_off(const Glance& glance, const Fix& here, const Danger& danger, Waypoint refuge) {
  const glm::vec3 entrance = way_in(glance, here, danger);
  const glm::vec3 threat = along(entrance, direction_to(entrance, here.at), creep_unnoticed);
  const float gap = flat_distance(here.at, threat);
  Wish wish{.gaze = raised(danger.in_sight ? danger.place.at : entrance, 1.6F)};
  if (glance.map.room_of(danger.place.at) == glance.room) {
    if (gap < duel_range)
      wish.direction = edge_round(glance, threat, way_out(glance.map, here, refuge));
  } else if (gap < duel_range / 2) {
    wish.direction = bots::give_ground(glance.plan, glance.view.open_doors, here.at, threat);
  }
  return wish;
}

}  // namespace

float lead_to(const Glance& glance, const Fix& here, const Fix& grinny, Waypoint goal) {
  const Map& map = glance.map;
  float lead = map.walk(grinny, goal) - map.walk(here, goal);
  // The bot knows which doors open by hand, but cannot see from afar whether they have been left
  // open.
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
    wish = stand_off(glance, here, danger, refuge_);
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

}  // namespace nightshift::lab::patrol
