#include "server/modes/classic.hpp"

#include "server/sim/death.hpp"
#include "server/sim/escape.hpp"
#include "server/sim/flashlight.hpp"
#include "server/sim/perception.hpp"
#include "server/sim/stalking.hpp"
#include "server/sim/walking.hpp"

namespace nightshift {
namespace {

// The order is part of the rules: Grinny is judged seen after the players turn and before it
// moves, and an escape beats a catch on the same tick.
void run_systems(const Rules& rules, State& state, const Happenings& tick) {
  const Tuning& tuning = rules.tuning;
  swing_doors(rules, state.open_doors, state.players, state.grinny);
  move_players(rules, state.players, state.grinny, state.open_doors);
  run_flashlights(tuning.flicker, state.players, state.random, tick);
  collect_tapes(rules, state.progress, state.players, state.open_doors, tick);
  escape(rules, state.players, state.progress, state.open_doors, tick);
  wake_grinny(tuning.grinny, state.grinny, state.random, tick);
  judge_seen(rules, state.grinny, state.players, state.open_doors);
  move_grinny(rules, state.grinny, state.players, state.open_doors, tick);
  whisper(tuning.grinny, state.grinny, state.random, tick);
  catch_player(rules, state.players, state.grinny, state.open_doors, tick);
  finish_deaths(tuning.grinny, state.players, state.grinny, tick.now);
  state.phase = phase_of(state.players);
}

}  // namespace

constexpr Mode classic{.name = "classic",
                       .level_file = "wee_worlds.toml",
                       .tuning_file = "classic.toml",
                       .script_file = "classic.lua",
                       .run_systems = run_systems};

}  // namespace nightshift
