#include "tools/lab/modes/funhouse/mode.hpp"

#include <fmt/core.h>

#include "server/modes/funhouse/bot/bot.hpp"
#include "server/modes/funhouse/rules/match.hpp"
#include "shared/modes/funhouse/choices.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/funhouse/report/style.hpp"
#include "tools/lab/modes/funhouse/scenario/extension.hpp"
#include "tools/lab/modes/funhouse/spectate/display.hpp"

namespace nightshift::lab {
namespace {

// All but the script are the bots that the server puts in a duel's second seat. They learn each
// maze as they go.
constexpr auto all_bots =
    std::to_array<std::string_view>({"idle", "careless", "careful", "camper", "runner"});
static_assert(std::ranges::equal(std::span(all_bots).first<4>(), duellist_names));
constexpr BotSet bots{all_bots, [](bots::FloorPlan&) {},
                      [](const std::string& name, const FloorPlan&,
                         std::uint64_t seed) -> std::unique_ptr<bots::Bot> {
                        return std::make_unique<funhouse::Duellist>(name, seed);
                      },
                      std::span(all_bots).last<1>()};

constexpr std::array flags{
    ChoiceFlag{"--opponent", "NAME",
               "In Funhouse: hunter, lurker, a bot's name, or on a server, player [hunter]"},
    ChoiceFlag{"--cells", "N", "The size of Funhouse's maze: 19, 37 or 91 [37]"}};

std::optional<sim::Choices> read_choices(const FlagValues& values, bool /*from_save*/) {
  sim::Choices choices;
  if (values.contains("--opponent")) choices.opponent = values.at("--opponent");
  if (!choices.opponent.empty()) check_opponent(choices.opponent);
  if (values.contains("--cells")) choices.cells = parse_maze_size(values.at("--cells"));
  return choices;
}

ChoiceWords describe_choices(const sim::Choices& choices) {
  const std::string opponent(choices.opponent.empty() ? opponent_kind::hunter : choices.opponent);
  const std::string cells = std::to_string(choices.cells == 0 ? usual_maze_size : choices.cells);
  return {{{"Opponent", opponent}, {"Cells", cells}}, {"--opponent", opponent, "--cells", cells}};
}

std::string trace_game(const sim::State& state) {
  const funhouse::MazeState& match = *funhouse::maze_of(state);
  const funhouse::Round& round = match.round;
  const bool over = match.stage == funhouse::Stage::verdict;
  return fmt::format(R"(, "stage": "{}", "round": {}, "open_rings": {}, "met": {}, "cause": "{}")",
                     name_of(match.stage), match.rounds, round.open_rings, round.met.has_value(),
                     over ? name_of(round.verdict->cause) : "");
}

std::string trace_player(const sim::State& state, sim::Seat seat) {
  const funhouse::MazeState& match = *funhouse::maze_of(state);
  const funhouse::Seeker& seeker = match.round.seekers.at(sim::index_of(seat));
  return fmt::format(R"(, "cell": {}, "lamp": {}, "bulb": {}, "score": {})",
                     match.round.cells.at(sim::index_of(seat)), seeker.lamp.brightness, seeker.bulb,
                     match.scores.at(sim::index_of(seat)));
}

constexpr std::array benchmarks{Benchmark{"funhouse", opponent_kind::hunter},
                                Benchmark{"funhouse_duel", "careful"}};

}  // namespace

constexpr LabMode funhouse_mode{.name = funhouse_name,
                                .bots = bots,
                                .choices = {flags, read_choices, describe_choices},
                                .has_rivals = true,
                                .trace = {trace_game, trace_player},
                                .benchmarks = benchmarks,
                                .claims_level = hex_grid::is_built_in,
                                .tuning_table = "maze",
                                .report = funhouse_report,
                                .scenario = scenarios::funhouse_extension,
                                .display = spectate::funhouse_display};

}  // namespace nightshift::lab
