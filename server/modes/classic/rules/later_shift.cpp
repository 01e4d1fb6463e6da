#include "server/modes/classic/rules/later_shift.hpp"

#include <cmath>
#include <limits>

#include "server/sim/field_hasher.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/step.hpp"

namespace nightshift::classic {
namespace {

void add_to_hash(const sim::State& state, sim::FieldHasher& fields) {
  const LaterShift& shift = *later_shift(state);
  fields.add(state.grinny.top_speed, shift.number, shift.tapes, shift.dead_lamps, shift.stared_at,
             shift.deaths);
  for (const sim::Warning& warning : shift.warnings) fields.add(warning.began, warning.lapses);
}

float distance_to_nearest(std::span<const glm::vec3> others, glm::vec3 point) {
  float least = std::numeric_limits<float>::max();
  for (const glm::vec3 other : others) least = std::min(least, glm::distance(other, point));
  return least;
}

// Draws one of the places that are at least `apart` from all of `others`. With none, it is the
// farthest place.
glm::vec3 draw_place(std::span<const glm::vec3> places, std::span<const glm::vec3> others,
                     float apart, Random& random) {
  glm::vec3 chosen = places.front();
  std::uint64_t candidates = 0;
  float farthest = -1;
  for (const glm::vec3 place : places) {
    const float distance = distance_to_nearest(others, place);
    if (distance >= apart ? random.below(++candidates) == 0 : distance > farthest) chosen = place;
    farthest = std::max(farthest, distance);
  }
  return chosen;
}

std::vector<glm::vec3> spawn_points(const sim::Places& places) {
  std::vector<glm::vec3> points(places.spawns.size());
  std::ranges::transform(places.spawns, points.begin(), &Marker::at);
  return points;
}

// A level with too few hiding places uses the places of the first shift's tapes.
void hide_one(const sim::Rules& rules, LaterShift& shift, sim::State& state) {
  const sim::Places& places = rules.places;
  const bool has_enough = places.hiding_places.size() >= places.tapes.size();
  std::vector<glm::vec3> unused = has_enough ? places.hiding_places : places.tapes;
  std::vector<glm::vec3> avoided;
  for (std::size_t tape = 0; tape < shift.tapes.size(); ++tape) {
    unused.erase(std::ranges::find(unused, shift.tapes[tape]));
    if (!state.progress.collected[tape]) avoided.push_back(shift.tapes[tape]);
  }
  if (state.tick == Ticks(0)) avoided.push_back(places.spawns.front().at);
  for (const sim::Player& player : state.players) {
    if (player.fate == sim::Fate::alive) avoided.push_back(player.body.position);
  }
  const float apart = rules.tuning.part<LaterShifts>().tape_distance;
  shift.tapes.push_back(draw_place(unused, avoided, apart, state.random));
}

bool is_short_of_tapes(const sim::Rules& rules, const LaterShift& shift, const sim::State& state) {
  const auto at_once = static_cast<std::size_t>(rules.tuning.part<LaterShifts>().tapes_at_once);
  return shift.tapes.size() <
         std::min(state.progress.collected.count() + at_once, rules.places.tapes_needed);
}

void place_grinny(const sim::Rules& rules, const LaterShift& shift, sim::State& state) {
  std::vector<glm::vec3> places{rules.places.grinny.at};
  for (const auto* more : {&rules.places.haunts, &rules.places.hiding_places}) {
    for (const glm::vec3 place : *more) {
      // It is solid, so it must not stand over a tape.
      if (distance_to_nearest(shift.tapes, place) > 2 * rules.tuning.reach.tape &&
          sim::standing_room(rules, rules.tuning.grinny.physique, place))
        places.push_back(place);
    }
  }
  const std::vector<glm::vec3> spawns = spawn_points(rules.places);
  const glm::vec3 start =
      draw_place(places, spawns, rules.tuning.part<LaterShifts>().grinny_distance, state.random);
  state.grinny.body = {.position = start, .yaw = bearing(start, spawns.front())};
  state.grinny.intent.yaw = state.grinny.body.yaw;
}

bool is_beside_a_shelf(const Level& level, glm::vec3 feet) {
  constexpr float arms_length = 0.8F;
  return std::ranges::any_of(level.blocks, [&](const Block& block) {
    const glm::vec2 offset = flat(feet - block.at);
    const glm::vec2 front = heading(block.yaw);
    return block.kind == "shelf" &&
           std::abs(offset.x * front.y - offset.y * front.x) < block.size.x / 2 + arms_length &&
           std::abs(glm::dot(offset, front)) < block.size.z / 2 + arms_length;
  });
}

DeathKind death_of(const sim::Rules& rules, const Body& victim, glm::vec3 grinny) {
  if (sim::in_ball_pit(rules, victim)) return DeathKind::sunk;
  if (is_beside_a_shelf(rules.level, victim.position)) return DeathKind::lifted;
  const float aside = std::abs(wrap_angle(bearing(victim.position, grinny) - victim.yaw));
  if (aside < from_degrees(45)) return DeathKind::stare;
  return aside < from_degrees(120) ? DeathKind::floored : DeathKind::behind;
}

}  // namespace

void begin_shift(const sim::Rules& rules, sim::State& state, std::uint32_t number) {
  if (number < 2 || number > classic_shifts) return;
  LaterShift shift{.number = number};
  while (is_short_of_tapes(rules, shift, state)) hide_one(rules, shift, state);
  place_grinny(rules, shift, state);
  state.mode_state = {std::move(shift), add_to_hash};
}

void hide_tapes(const sim::Rules& rules, LaterShift& shift, sim::State& state,
                const sim::EventSink& events) {
  const std::vector<Marker>& machines = rules.places.tape_players;
  while (is_short_of_tapes(rules, shift, state)) {
    hide_one(rules, shift, state);
    if (machines.empty()) continue;
    const std::size_t nearest = sim::nearest_marker(machines, shift.tapes.back());
    events.report(event_kind::tape_appeared, EntityId::none, machines[nearest].at);
  }
}

void blow_lamps(const sim::Rules& rules, LaterShift& shift, const sim::EventSink& events) {
  const std::vector<Lamp>& lamps = rules.level.lamps;
  // This tick's events are at the end of the list, which grows as lamps blow.
  for (std::size_t index = events.list.size(); index-- > 0;) {
    if (events.list[index].tick != events.now) break;
    if (events.list[index].kind != event_kind::tape_collected) continue;
    const glm::vec3 tape = events.list[index].position;
    std::optional<std::uint32_t> nearest;
    for (std::uint32_t lamp = 0; lamp < std::min(lamps.size(), max_mortal_lamps); ++lamp) {
      if ((shift.dead_lamps >> lamp & 1U) == 0 &&
          (!nearest ||
           glm::distance(lamps[lamp].at, tape) < glm::distance(lamps[*nearest].at, tape)))
        nearest = lamp;
    }
    if (!nearest) return;
    shift.dead_lamps |= 1U << *nearest;
    events.report(event_kind::lamp_blew, EntityId::none, lamps[*nearest].at, *nearest);
  }
}

void choose_deaths(const sim::Rules& rules, LaterShift& shift, const sim::State& state) {
  for (std::size_t seat = 0; seat < sim::max_players; ++seat) {
    const sim::Player& player = state.players[seat];
    if (player.fate == sim::Fate::caught && player.since == state.tick)
      shift.deaths[seat] = death_of(rules, player.body, state.grinny.body.position);
  }
}

}  // namespace nightshift::classic
