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

void find_places(const Level& level, const sim::Tuning& /*tuning*/, sim::Places& places) {
  places.exit = sim::markers(level, "exit", 1, 1).front().at;
  places.haunts = sim::marker_positions(level, "haunt", 0, sim::max_haunts);
  places.tapes = sim::marker_positions(level, "tape", 1, sim::max_tapes);
  places.tapes_needed = places.tapes.size();
}

// The order is part of the rules. Whether Grinny is seen is decided after the players turn and
// before Grinny moves, and an escape beats a catch on the same tick.
void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const sim::Tuning& tuning = rules.tuning;
  sim::swing_doors(rules, state.open_doors, state.players, state.grinny);
  sim::move_players(rules, state.players, state.grinny, state.open_doors);
  sim::run_flashlights(tuning.flicker, state.players, state.random, events);
  sim::collect_tapes(rules, state.progress, state.players, state.open_doors, events);
  sim::escape(rules, state.players, state.progress, state.open_doors, events);
  sim::wake_grinny(tuning.grinny, state.grinny, state.random, events);
  sim::judge_seen(rules, state.grinny, state.players, state.open_doors);
  sim::move_grinny(rules, state.grinny, state.players, state.open_doors, events);
  sim::whisper(tuning.grinny, state.grinny, state.random, events);
  sim::catch_player(rules, state.players, state.grinny, state.open_doors, sim::Seats().set(),
                    events);
  sim::finish_deaths(tuning.grinny, state.players, state.grinny, events.now);
  state.phase = sim::phase_of(state.players);
}

void add_to_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
                 View& view) {
  for (std::size_t tape = 0; tape < rules.places.tapes.size(); ++tape) {
    if (!state.progress.collected[tape])
      sim::show_tape(rules, vantage, tape, rules.places.tapes[tape], view);
  }
}

void sense(const sim::Rules& rules, const sim::State& state, Senses& senses) {
  sim::sense_every_player(state.players, senses);
  sim::sense_haunts(rules, state, senses);
}

}  // namespace

constexpr modes::Mode mode{.rules = {.name = "classic",
                                     .find_places = find_places,
                                     .run_systems = run_systems,
                                     .fill_view = add_to_view,
                                     .fill_senses = sense},
                           .level_file = "wee_worlds.toml",
                           .tuning_files = tuning_files,
                           .script_files = script_files,
                           .marker_kinds = marker_kinds};

}  // namespace nightshift::classic
