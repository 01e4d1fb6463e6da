#include "server/modes/overtime/rules/rewinding.hpp"

#include "server/sim/escape.hpp"
#include "server/sim/perception.hpp"

namespace nightshift::overtime {
namespace {

void enter(Errand& errand, TapeStage stage, Ticks now) {
  if (errand.stage != stage) errand.since = now;
  errand.stage = stage;
}

void lay_down(const sim::Rules& rules, Errand& errand, const sim::EventSink& events) {
  enter(errand, TapeStage::hidden, events.now);
  errand.tape_player = sim::nearest_marker(rules.places.tape_players, errand.position);
  events.report(event_kind::tape_appeared, sim::tape_player_entity(errand.tape_player),
                rules.places.tape_players[errand.tape_player].at);
}

// Any unused place that is far enough from everyone; with none, the farthest.
std::size_t draw_place(const sim::Rules& rules, const Errand& errand, const sim::Players& players,
                       Random& random) {
  const std::vector<glm::vec3>& places = rules.places.hiding_places;
  std::size_t chosen = 0;
  std::uint64_t candidates = 0;
  float farthest = -1;
  for (std::size_t place = 0; place < places.size(); ++place) {
    if (errand.used_places[place]) continue;
    const float distance = sim::distance_to_players(players, places[place]);
    const bool far_enough = distance >= rules.tuning.part<TapeTuning>().min_distance;
    if (far_enough ? random.below(++candidates) == 0 : distance > farthest) chosen = place;
    farthest = std::max(farthest, distance);
  }
  return chosen;
}

}  // namespace

void hide_tape(const sim::Rules& rules, Errand& errand, const sim::Progress& progress,
               const sim::Players& players, Random& random, const sim::EventSink& events) {
  if (errand.stage != TapeStage::awaited || progress.exit_open ||
      events.now < errand.since + rules.tuning.part<TapeTuning>().delay) {
    return;
  }
  const std::size_t place = draw_place(rules, errand, players, random);
  errand.used_places.set(place);
  errand.position = rules.places.hiding_places[place];
  errand.wound = Ticks(0);
  lay_down(rules, errand, events);
}

void preset_tape(const sim::Rules& rules, Errand& errand, const sim::command::Preset& preset,
                 const sim::EventSink& events) {
  using enum sim::command::Preset::Part;
  const Ticks rewind_time = rules.tuning.part<TapeTuning>().rewind_time;
  errand.wound = to_ticks(preset.share * seconds_in(rewind_time));
  errand.position = preset.position;
  errand.hand = preset.seat;
  if (preset.part == hidden_tape) return lay_down(rules, errand, events);
  enter(errand, preset.part == carried_tape ? TapeStage::carried : TapeStage::loaded, events.now);
  errand.tape_player = sim::nearest_marker(rules.places.tape_players, preset.position);
  errand.position = rules.places.tape_players[errand.tape_player].at;
}

void carry_tape(const sim::Rules& rules, Errand& errand, const sim::Players& players,
                const DoorSet& open, const sim::EventSink& events) {
  if (errand.stage == TapeStage::carried) {
    const sim::Player& carrier = players[sim::index_of(errand.hand)];
    // A player who has only just taken the seat is not the carrier who left that seat.
    if (carrier.fate == sim::Fate::alive && carrier.since < errand.since) {
      if (carrier.body.velocity.y == 0) errand.position = carrier.body.position;
    } else {
      lay_down(rules, errand, events);
    }
  }
  for (const sim::Seat seat : sim::all_seats) {
    if (errand.stage != TapeStage::hidden) return;
    if (!sim::reaches(rules, players[sim::index_of(seat)], errand.position, rules.tuning.reach.tape,
                      open))
      continue;
    enter(errand, TapeStage::carried, events.now);
    errand.hand = seat;
    events.report(event_kind::tape_taken, sim::player_entity(seat), errand.position);
  }
}

std::optional<std::size_t> usable_tape_player(const sim::Rules& rules, const Errand& errand,
                                              const sim::Players& players, sim::Seat seat,
                                              const DoorSet& open) {
  const sim::Player& player = players[sim::index_of(seat)];
  const bool carries = errand.stage == TapeStage::carried && errand.hand == seat;
  if (!carries && errand.stage != TapeStage::loaded && errand.stage != TapeStage::rewinding)
    return std::nullopt;
  const std::vector<Marker>& machines = rules.places.tape_players;
  const std::size_t index =
      carries ? sim::nearest_marker(machines, player.body.position) : errand.tape_player;
  const TapeTuning& tuning = rules.tuning.part<TapeTuning>();
  const bool at_it =
      sim::reaches(rules, player, machines[index].at, tuning.rewind_reach, open) &&
      std::abs(wrap_angle(player.body.yaw - machines[index].yaw + pi)) <= tuning.rewind_angle;
  return at_it ? std::optional(index) : std::nullopt;
}

void rewind_tape(const sim::Rules& rules, Errand& errand, sim::Progress& progress,
                 const sim::Players& players, const DoorSet& open, const sim::EventSink& events) {
  for (const sim::Seat seat : sim::all_seats) {
    if (!players[sim::index_of(seat)].input.use) continue;
    const std::optional<std::size_t> machine =
        usable_tape_player(rules, errand, players, seat, open);
    if (!machine) continue;
    errand.tape_player = *machine;
    errand.position = rules.places.tape_players[*machine].at;
    errand.hand = seat;
    if (errand.stage == TapeStage::carried)
      events.report(event_kind::tape_loaded, sim::player_entity(seat), errand.position);
    enter(errand, TapeStage::rewinding, events.now);
    if (++errand.wound < rules.tuning.part<TapeTuning>().rewind_time) return;
    enter(errand, TapeStage::awaited, events.now);
    events.report(event_kind::tape_rewound, sim::player_entity(seat), errand.position,
                  sim::count_tape(progress, progress.collected.count()));
    sim::open_exit(rules, progress, events);
    return;
  }
  if (errand.stage == TapeStage::rewinding) enter(errand, TapeStage::loaded, events.now);
}

}  // namespace nightshift::overtime
