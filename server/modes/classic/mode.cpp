#include "server/modes/classic/mode.hpp"

#include "server/sim/death.hpp"
#include "server/sim/escape.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/senses.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/views.hpp"
#include "server/sim/walking.hpp"

namespace nightshift::classic {
namespace {

constexpr std::array<std::string_view, 1> tuning_files{"classic.toml"};
constexpr std::array<std::string_view, 1> script_files{"classic.lua"};
constexpr auto marker_kinds = std::to_array<std::string_view>({"exit", "tape", "haunt"});

void find_places(const Level& level, const Tuning& /*tuning*/, Places& places) {
  places.exit = markers(level, "exit", 1, 1).front().at;
  places.haunts = marker_positions(level, "haunt", 0, max_haunts);
  places.tapes = marker_positions(level, "tape", 1, max_tapes);
  places.tapes_needed = places.tapes.size();
}

// The order is part of the rules: Grinny is judged seen after the players turn and before it
// moves, and an escape beats a catch on the same tick.
void run_systems(const Rules& rules, State& state, const EventSink& events) {
  const Tuning& tuning = rules.tuning;
  swing_doors(rules, state.open_doors, state.players, state.grinny);
  move_players(rules, state.players, state.grinny, state.open_doors);
  run_flashlights(tuning.flicker, state.players, state.random, events);
  collect_tapes(rules, state.progress, state.players, state.open_doors, events);
  escape(rules, state.players, state.progress, state.open_doors, events);
  wake_grinny(tuning.grinny, state.grinny, state.random, events);
  judge_seen(rules, state.grinny, state.players, state.open_doors);
  move_grinny(rules, state.grinny, state.players, state.open_doors, events);
  whisper(tuning.grinny, state.grinny, state.random, events);
  catch_player(rules, state.players, state.grinny, state.open_doors, Seats().set(), events);
  finish_deaths(tuning.grinny, state.players, state.grinny, events.now);
  state.phase = phase_of(state.players);
}

void add_to_view(const Rules& rules, const State& state, const Vantage& vantage, View& view) {
  for (std::size_t tape = 0; tape < rules.places.tapes.size(); ++tape) {
    if (!state.progress.collected[tape])
      show_tape(rules, vantage, tape, rules.places.tapes[tape], view);
  }
}

void sense(const Rules& rules, const State& state, Senses& senses) {
  sense_every_player(state.players, senses);
  sense_haunts(rules, state, senses);
}

}  // namespace

constexpr Mode mode{
    .rules = {.name = "classic",
              .find_places = find_places,
              .run_systems = run_systems,
              .fill_view = add_to_view,
              .fill_senses = sense},
    .level_file = "wee_worlds.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .marker_kinds = marker_kinds};

}  // namespace nightshift::classic
