#include "server/modes/funhouse/mode.hpp"

#include "server/modes/funhouse/rules/camera.hpp"
#include "server/modes/funhouse/rules/doors.hpp"
#include "server/modes/funhouse/rules/lamps.hpp"
#include "server/modes/funhouse/rules/grinny.hpp"
#include "server/modes/funhouse/rules/match.hpp"
#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/routes.hpp"
#include "server/modes/funhouse/rules/view.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/modes/funhouse/rules/sounds.hpp"
#include "server/modes/funhouse/rules/verdict.hpp"
#include "server/sim/vantage.hpp"
#include "server/sim/walking.hpp"

namespace nightshift {
namespace {

using namespace maze;

constexpr std::array<std::string_view, 2> tuning_files{"classic.toml", "funhouse.toml"};
constexpr std::array<std::string_view, 2> script_files{"hunter.lua", "lurker.lua"};

void find_places(const Level& level, const Tuning& /*tuning*/, Places& /*places*/) {
  if (!honeycomb::is_built_in(level))
    throw BadMarkers("Funhouse needs a level that says 'honeycomb = true'", std::nullopt);
}

// The order is part of the rules. A flash comes before Grinny's hands, and the light is judged
// after everyone has moved, so that a view never shows more or less than it fell on.
void run_round(const Play& play) {
  locate_bodies(play);
  work_doors(play);
  swing_doors(play);
  move_players(play.rules, play.state.players, play.state.open_doors);
  move_mascot(play);
  locate_bodies(play);
  run_lamps(play);
  if (play.round.verdict) return judge_sight(play);  // a death is being shown
  fire_cameras(play);
  close_rings(play);
  tend_spare_bulb(play);
  admit_grinny(play);
  sound_bodies(play);
  judge_sight(play);
  seize_players(play);
  hint_grinny(play);
  remember_tick(play);
  weigh_claims(play);
}

void run_systems(const Rules& rules, State& state, const Happenings& tick) {
  const Play play(rules, state, tick);
  MazeState& own = play.own;
  keep_match(play);
  const bool walked_out = play.round.verdict && play.round.verdict->cause == Cause::walked_out;
  if (own.stage == Stage::waiting) move_players(rules, state.players, state.open_doors);
  if (own.stage == Stage::seeking && !walked_out) run_round(play);
  if (own.stage == Stage::seeking || walked_out) announce_verdict(play);
  for (const Party party : duellists) {
    own.shove_held[index_of(party)] = play.player(party).input.shove;
    own.flash_held[index_of(party)] = play.player(party).input.flash;
  }
}

void begin(const Rules& rules, State& state, const command::Begin& begin, const Happenings& tick) {
  const Play play(rules, state, tick);
  choose(play, begin.choices);
  keep_match(play);
}

void show(const Rules& rules, const State& state, const Vantage& vantage, View& view) {
  const std::optional<Seat> seat = vantage.seat();
  maze::show({rules, state}, seat ? std::optional(static_cast<Party>(*seat)) : std::nullopt, view);
}

}  // namespace

constexpr Mode funhouse{
    .name = funhouse_name,
    .level_file = "hall_of_mirrors.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .grinny_has_eyes = true,
    .find_places = find_places,
    .prepare = [](const Rules&, State& state) { prepare_match(state); },
    .run_systems = run_systems,
    .show = show,
    .sense = [](const Rules& rules, const State& state,
                Senses& senses) { maze::sense({rules, state}, senses); },
    .seats = duellists.size(),
    .begin = begin,
    .matches = true,
    .dark = true,
    .behaviour = [](const State& state) -> std::size_t {
      return maze_of(state)->opponent == Opponent::lurker ? 1 : 0;
    },
    .find_route =
        [](const Rules& rules, const State& state, glm::vec3 goal,
           std::vector<glm::vec3>& corners) { maze::find_route({rules, state}, goal, corners); }};

}  // namespace nightshift
