#include "server/modes/funhouse/mode.hpp"

#include "server/modes/funhouse/bot/bot.hpp"
#include "server/modes/funhouse/files/tuning_file.hpp"
#include "server/modes/funhouse/match_rules.hpp"
#include "server/modes/funhouse/noticing.hpp"
#include "server/modes/funhouse/rules/camera.hpp"
#include "server/modes/funhouse/rules/doors.hpp"
#include "server/modes/funhouse/rules/grinny.hpp"
#include "server/modes/funhouse/rules/lamps.hpp"
#include "server/modes/funhouse/rules/match.hpp"
#include "server/modes/funhouse/rules/rings.hpp"
#include "server/modes/funhouse/rules/routes.hpp"
#include "server/modes/funhouse/rules/sight.hpp"
#include "server/modes/funhouse/rules/sounds.hpp"
#include "server/modes/funhouse/rules/verdict.hpp"
#include "server/modes/funhouse/rules/view.hpp"
#include "server/sim/vantage.hpp"
#include "server/sim/walking.hpp"

namespace nightshift::funhouse {
namespace {

constexpr std::array<std::string_view, 2> tuning_files{"classic.toml", "funhouse.toml"};
constexpr std::array<std::string_view, 2> script_files{"hunter.lua", "lurker.lua"};

void find_places(const Level& level, const sim::Tuning& /*tuning*/, sim::Places& /*places*/) {
  if (!hex_grid::is_built_in(level))
    throw sim::BadMarkers("Funhouse needs a level that says 'honeycomb = true'", std::nullopt);
}

// The order is part of the rules. A flash is judged before Grinny's catch. Sight is judged after
// everyone has moved, so that a view shows exactly what the light fell on.
void run_round(const Context& context) {
  locate_bodies(context);
  work_doors(context);
  swing_doors(context);
  sim::move_players(context.rules, context.state.players, context.state.open_doors);
  walk_grinny(context);
  locate_bodies(context);
  run_lamps(context);
  if (context.round.verdict) return judge_sight(context);  // a death is being shown
  fire_cameras(context);
  close_rings(context);
  tend_spare_bulb(context);
  admit_grinny(context);
  sound_bodies(context);
  judge_sight(context);
  seize_players(context);
  hint_grinny(context);
  remember_tick(context);
  weigh_claims(context);
}

// There is no round to lose yet, so a player who falls out of the level starts again.
void wait_for_match(const sim::Rules& rules, sim::State& state) {
  sim::move_players(rules, state.players, state.open_doors);
  for (sim::Player& player : state.players) {
    if (player.body.position.y <= rules.bottom)
      player.body = {.position = rules.places.spawns.front().at, .yaw = player.body.yaw};
  }
}

void run_systems(const sim::Rules& rules, sim::State& state, const sim::EventSink& events) {
  const Context context(rules, state, events);
  MazeState& mode_state = context.mode_state;
  keep_match(context);
  const bool walked_out =
      context.round.verdict && context.round.verdict->cause == Cause::walked_out;
  if (mode_state.stage == Stage::waiting) wait_for_match(rules, state);
  if (mode_state.stage == Stage::seeking && !walked_out) run_round(context);
  if (mode_state.stage == Stage::seeking || walked_out) announce_verdict(context);
  for (const Party party : duellists) {
    mode_state.shove_held[index_of(party)] = context.player(party).input.shove;
    mode_state.flash_held[index_of(party)] = context.player(party).input.flash;
  }
}

void begin(const sim::Rules& rules, sim::State& state, const sim::command::Begin& begin,
           const sim::EventSink& events) {
  const Context context(rules, state, events);
  choose(context, begin.choices);
  keep_match(context);
}

void fill_view(const sim::Rules& rules, const sim::State& state, const sim::Vantage& vantage,
               View& view) {
  const std::optional<sim::Seat> seat = vantage.seat();
  add_to_view({rules, state}, seat ? std::optional(static_cast<Party>(*seat)) : std::nullopt, view);
}

void read_hex_grid(TomlTable& top, Level& level) {
  if (bool wanted = false; top.get("honeycomb", wanted) && wanted) hex_grid::build(level);
}

std::unique_ptr<bots::Bot> house_bot(const modes::ServerBot::Posting& posting) {
  return std::make_unique<Duellist>(maze_of(posting.state)->house_bot, posting.seed);
}

}  // namespace

constexpr modes::Mode mode{
    .rules = {
        .name = funhouse_name,
        .seats = duellists.size(),
        .grinny_has_eyes = true,
        .dark = true,
        .find_places = find_places,
        .prepare = [](const sim::Rules&, sim::State& state) { prepare_match(state); },
        .run_systems = run_systems,
        .fill_view = fill_view,
        .fill_senses = [](const sim::Rules& rules, const sim::State& state,
                          Senses& senses) { sense({rules, state}, senses); },
        .begin = begin,
        .complete_senses = [](const sim::Rules& rules, const sim::State& state,
                              Senses& senses) { sense_brace({rules, state}, senses); },
        .behaviour = [](const sim::State& state) -> std::size_t {
          return maze_of(state)->opponent == Opponent::lurker ? 1 : 0;
        },
        .find_route =
            [](const sim::Rules& rules, const sim::State& state, glm::vec3 goal,
               std::vector<glm::vec3>& corners) { find_route({rules, state}, goal, corners); },
        .path_length = [](const sim::Rules& rules, const sim::State& state, glm::vec3 from,
                          glm::vec3 to) { return path_length({rules, state}, from, to); },
        .carry_voice =
            [](const sim::Rules& rules, const sim::State& state, sim::Seat speaker,
               sim::Seat listener) {
              return carry_voice({rules, state}, static_cast<Party>(speaker),
                                 static_cast<Party>(listener));
            }},
    .level_file = "hall_of_mirrors.toml",
    .tuning_files = tuning_files,
    .script_files = script_files,
    .read_level = read_hex_grid,
    .read_tuning = read_maze_tuning,
    .noticing = &noticing,
    .bot = {.make = house_bot},
    .matches = &match_rules};

}  // namespace nightshift::funhouse
