#include "tools/lab/modes/overtime/mode.hpp"

#include <fmt/core.h>

#include "server/modes/overtime/rules/state.hpp"
#include "shared/modes/overtime/kinds.hpp"
#include "tools/lab/modes/overtime/bots/rewinder.hpp"
#include "tools/lab/modes/overtime/choices.hpp"
#include "tools/lab/modes/overtime/scenario/extension.hpp"
#include "tools/lab/modes/overtime/spectate/display.hpp"
#include "tools/lab/report/game_stats.hpp"

namespace nightshift::lab {
namespace {

std::unique_ptr<bots::Bot> make_rewinder(const std::string& name, const FloorPlan& plan,
                                         std::uint64_t seed) {
  return std::make_unique<Rewinder>(plan, temper_of(name), seed);
}

std::string trace_game(const sim::State& state) {
  constexpr std::array stages{"awaited", "hidden", "carried", "loaded", "rewinding"};
  const overtime::OvertimeState& hunt = overtime::state_of(state);
  return fmt::format(R"(, "tape_stage": "{}", "pressure": {})",
                     stages.at(static_cast<std::size_t>(hunt.errand.stage)),
                     hunt.director.pressure);
}

std::string trace_player(const sim::State& state, sim::Seat seat) {
  return fmt::format(R"(, "battery": {})",
                     overtime::state_of(state).batteries[sim::index_of(seat)].charge);
}

void note_giveaway(const sim::State& /*state*/, const View& view, GameStats& stats,
                   Glimpse& /*glimpse*/) {
  if (const Panel* giveaway = find_kind(view.panels, panel_kind::giveaway))
    stats.giveaway = {giveaway->facts.topic, giveaway->title};
}

constexpr ReportStyle report{.observe = note_giveaway};
constexpr auto all_bots =
    std::to_array<std::string_view>({"idle", "careless", "careful", "rusher", "starer", "circler",
                                     "looper", "avoider", "hider", "thrower"});
constexpr auto lua_bots = std::to_array<std::string_view>(
    {"careful", "starer", "circler", "looper", "avoider", "hider", "thrower"});
constexpr BotSet bots{all_bots, study_floors, make_rewinder, lua_bots};
constexpr std::array benchmarks{Benchmark{"overtime"}};
constexpr std::array<std::string_view, 1> entrances{"vent"};

}  // namespace

constexpr LabMode overtime_mode{.name = "overtime",
                                .bots = bots,
                                .choices = {site_flags, read_site_flags, describe_site},
                                .trace = {trace_game, trace_player},
                                .benchmarks = benchmarks,
                                .markers = {entrances},
                                .report = report,
                                .scenario = scenarios::overtime_extension,
                                .display = spectate::overtime_display};

}  // namespace nightshift::lab
