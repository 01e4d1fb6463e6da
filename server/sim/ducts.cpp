#include "server/sim/ducts.hpp"

#include "server/sim/perception.hpp"

namespace nightshift::sim {
namespace {

// Within this distance Grinny snaps to the vent's marker. The jump is too short to see.
constexpr float vent_reach = 0.35F;
// How far out of its way Grinny will go to avoid retreating through a player.
constexpr float crowded_vent_cost = 10;

void jump(Grinny& grinny, glm::vec3 position, float yaw) {
  grinny.body = {.position = position, .yaw = wrap_angle(yaw)};
  ++grinny.teleports;
}

void hunt_again(Grinny& grinny, Director& director, Ticks now) {
  grinny.become(GrinnyState::stalking, now);
  director.pressure = 0;
}

void reach_vent(const Rules& rules, Grinny& grinny, Director& director, const EventSink& events) {
  const Marker& vent = rules.places.vents[nearest_marker(rules.places.vents, grinny.body.position)];
  if (within_reach(grinny.body, rules.tuning.grinny.physique, vent.at, vent_reach)) {
    grinny.body = {.position = vent.at, .yaw = wrap_angle(vent.yaw + pi)};
    grinny.become(GrinnyState::vanishing, events.now);
    events.report(event_kind::vent_entered, grinny_entity, vent.at);
  } else if (events.now >= grinny.since + rules.tuning.ducts.retreat_limit) {
    hunt_again(grinny, director, events.now);
  }
}

// The vent that Grinny asks for, unless it is too near a player. Otherwise, the vent nearest to the
// players that is not too near; if all are too near, the farthest.
std::size_t choose_way_out(const Rules& rules, const Grinny& grinny, const Players& players) {
  const std::vector<Marker>& vents = rules.places.vents;
  if (const std::optional<VentId> asked = grinny.intent.vent;
      asked && index_of(*asked) < vents.size() &&
      distance_to_players(players, vents[index_of(*asked)].at) >= rules.tuning.ducts.min_distance) {
    return index_of(*asked);
  }
  const auto rank = [&](const Marker& vent) {
    const Player* nearest = nearest_player(players, vent.at);
    const float distance =
        nearest != nullptr ? gap_across_floors(nearest->body.position, vent.at) : 0;
    const bool too_near = distance < rules.tuning.ducts.min_distance;
    return std::pair(too_near, too_near ? -distance : distance);
  };
  return static_cast<std::size_t>(std::ranges::min_element(vents, {}, rank) - vents.begin());
}

// Returns whether the body has arrived.
bool crawl(const DuctTuning& tuning, Body& body, glm::vec3 goal) {
  const float stride = tuning.speed * tick_seconds;
  body.position.y += std::clamp(goal.y + tuning.height - body.position.y, -stride, stride);
  if (flat_distance(body.position, goal) <= stride) return true;
  body.yaw = bearing(body.position, goal);
  const glm::vec2 ahead = heading(body.yaw) * stride;
  body.position += glm::vec3(ahead.x, 0, ahead.y);
  return false;
}

// During the lull Grinny follows the players overhead, and afterwards heads for a vent.
void roam(const Rules& rules, Grinny& grinny, Director& director, const Players& players,
          const EventSink& events) {
  const DuctTuning& tuning = rules.tuning.ducts;
  if ((events.now - grinny.since) % tuning.thump_gap == Ticks(0))
    events.report(event_kind::duct_thump, grinny_entity, grinny.body.position);
  if (events.now < director.lull_ends) {
    if (const Player* prey = nearest_player(players, grinny.body.position))
      crawl(tuning, grinny.body, prey->body.position);
    return;
  }
  if (!director.way_out) director.way_out = choose_way_out(rules, grinny, players);
  const Marker& vent = rules.places.vents[*director.way_out];
  if (!crawl(tuning, grinny.body, vent.at)) return;
  // A player may have approached the chosen vent in the meantime, but cannot keep Grinny in the
  // ducts by following it.
  constexpr Ticks patience{8 * ticks_per_second};
  const std::size_t best = choose_way_out(rules, grinny, players);
  if (best != director.way_out && events.now < director.lull_ends + patience &&
      distance_to_players(players, vent.at) < tuning.min_distance) {
    director.way_out = best;
    return;
  }
  director.way_out.reset();
  jump(grinny, vent.at, vent.yaw);
  grinny.become(GrinnyState::emerging, events.now);
  events.report(event_kind::vent_rattle, grinny_entity, vent.at);
}

}  // namespace

const Marker& vent_to_retreat_to(const Rules& rules, const Grinny& grinny, const Players& players) {
  return *std::ranges::min_element(rules.places.vents, {}, [&](const Marker& vent) {
    const float distance = glm::distance(grinny.body.position, vent.at);
    return distance + (distance_to_players(players, vent.at) < distance ? crowded_vent_cost : 0);
  });
}

void start_in_ducts(const Rules& rules, Grinny& grinny, Director& director) {
  grinny.state = GrinnyState::hiding;
  grinny.body.position.y += rules.tuning.ducts.height;
  director.lull_ends = rules.tuning.grinny.grace;
}

void use_ducts(const Rules& rules, Grinny& grinny, Director& director, const Players& players,
               Random& random, const EventSink& events) {
  const Tuning& tuning = rules.tuning;
  const bool climbed = events.now >= grinny.since + tuning.ducts.climb_time;
  if (grinny.state == GrinnyState::retreating) {
    reach_vent(rules, grinny, director, events);
  } else if (grinny.state == GrinnyState::vanishing && climbed) {
    jump(grinny, above(grinny.body.position, tuning.ducts.height), grinny.body.yaw);
    grinny.become(GrinnyState::hiding, events.now);
    director.lull_ends =
        events.now + random.between(tuning.director.lull.min, tuning.director.lull.max);
  } else if (grinny.state == GrinnyState::hiding) {
    roam(rules, grinny, director, players, events);
  } else if (grinny.state == GrinnyState::emerging && climbed) {
    hunt_again(grinny, director, events.now);
  }
}

}  // namespace nightshift::sim
