#include "tools/lab/modes/night_watch/mode.hpp"

#include <fmt/core.h>

#include "server/modes/night_watch/rules/building.hpp"
#include "server/modes/night_watch/rules/state.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "tools/lab/modes/night_watch/bots/watchman.hpp"
#include "tools/lab/modes/night_watch/scenario/extension.hpp"
#include "tools/lab/modes/night_watch/spectate/display.hpp"
#include "tools/lab/report/game_stats.hpp"
#include "tools/lab/survey/survey.hpp"

namespace nightshift::lab {
namespace {

constexpr std::array<std::string_view, 5> watchman_names{"idle", "careless", "careful", "skipper",
                                                         "refuser"};

void study_building(bots::FloorPlan& plan) {
  const Level& level = plan.level;
  plan.mesh = ai::NavMesh(level, plan.physique);
  if (level.rooms.empty()) throw BadInput("a building for Night Watch needs rooms");
  plan.mode_map = std::make_shared<const patrol::Map>(level, plan.physique);
}

constexpr BotSet bots{watchman_names, study_building,
                      [](const std::string& name, const FloorPlan& plan, std::uint64_t seed) {
                        return patrol::make_watchman(plan, temper_of(name), seed);
                      }};

constexpr std::array flags{
    ChoiceFlag{"--night", "N|all", "Of Night Watch: 1 to 5, or the campaign [1]"},
    ChoiceFlag{"--safe-room", "", "Night Watch's office shelters during a round"}};

std::optional<sim::Choices> read_choices(const FlagValues& values, bool from_save) {
  const std::string night = values.contains("--night") ? values.at("--night") : "";
  // A save may hold a campaign, which needs the longer tick limit.
  sim::Choices choices{.campaign = night == "all" || from_save,
                       .safe_room = values.contains("--safe-room")};
  if (night.empty() || choices.campaign) return choices;
  choices.night = static_cast<std::uint32_t>(night[0] - '0');
  if (night.size() > 1 || choices.night < 1 || choices.night > night_watch::night_count) {
    throw BadInput(fmt::format("--night must be from 1 to {}, or all, and not '{}'",
                               night_watch::night_count, plain_text(night)));
  }
  return choices;
}

ChoiceWords describe_choices(const sim::Choices& choices) {
  const std::string night = choices.campaign ? "all" : std::to_string(choices.night);
  if (!choices.safe_room) return {{{"Night", night}}, {"--night", night}};
  return {{{"Night", night + ", with the safe room"}}, {"--night", night, "--safe-room"}};
}

// With every round run to its end, the longest night takes over an hour.
Ticks longest_game(const sim::Choices& choices) {
  return std::chrono::hours(choices.campaign ? 6 : 2);
}

std::string trace_game(const sim::State& state) {
  using namespace night_watch;
  const NightState& now = state_of(state);
  const auto done = std::ranges::count(now.tasks, Status::done, &Task::status);
  return fmt::format(
      R"(, "night": {}, "clock": {}, "stage": "{}", "sanity": {}, "standing": {}, "money": {}, )"
      R"("power": {}, "tasks_done": {}, "tasks_open": {}, "cast_alive": {}, "encounter": "{}")",
      now.clock.night + 1, now.clock.second(), name_in(stage_names, now.stage), now.sanity,
      now.standing, now.money, now.power, done, std::ssize(now.tasks) - done,
      std::ranges::count_if(now.cast, &night_watch::Member::lives),
      name_in(encounter_names, now.hunt.encounter));
}

std::string trace_player(const sim::State& state, sim::Seat seat) {
  return fmt::format(R"(, "battery": {})",
                     night_watch::state_of(state).batteries[sim::index_of(seat)].charge);
}

constexpr std::array<std::string_view, 2> entrances{"lair", "vent"};

// The player walks freely. Everyone else follows the building's ways.
std::string_view cut_off(const survey::Survey& survey, const Marker& marker) {
  const sim::Rules& rules = survey.rules();
  const auto& building = std::any_cast<const night_watch::Building&>(rules.places.mode_places);
  const std::string& kind = marker.kind;
  if (kind == "camera" || kind == "way" || kind == "player" || kind == "grinny") return "";
  if (kind == "threshold" || kind == "bay" || kind == "spot" ||
      std::ranges::count(night_watch::fixture_names, kind) > 0) {
    return survey.player_reaches(marker.at, rules.tuning.reach.door) ? "" : survey::the_player;
  }
  if (!std::isinf(building.walk(building.threshold.at, marker.at))) return "";
  return std::ranges::count(entrances, kind) > 0 ? "Grinny" : "the crew";
}

bool is_a_building(const Level& level) {
  return find_kind(level.markers, "threshold") != nullptr ||
         find_kind(level.markers, "bay") != nullptr;
}

void observe(const sim::State& /*state*/, const View& view, GameStats& stats, Glimpse& glimpse) {
  glimpse.sanity = static_cast<float>(reading_of(view, gauge_kind::sanity)) / 100;
  const Panel* notice = find_kind(view.panels, panel_kind::notice);
  if (notice != nullptr && has_ended(view.phase)) stats.ending = plain_text(notice->title);
}

constexpr ReportStyle report{.grinny_comes_and_goes = true,
                             .survives_captures = true,
                             .chart_step = std::chrono::seconds(5),
                             .observe = observe};
constexpr std::array benchmarks{Benchmark{"night_watch"}};

}  // namespace

constexpr LabMode night_watch_mode{.name = night_watch_name,
                                   .bots = bots,
                                   .choices = {flags, read_choices, describe_choices},
                                   .tick_limit = longest_game,
                                   .trace = {trace_game, trace_player},
                                   .benchmarks = benchmarks,
                                   .claims_level = is_a_building,
                                   .tuning_table = "watch",
                                   .markers = {entrances, cut_off},
                                   .report = report,
                                   .scenario = scenarios::night_watch_extension,
                                   .display = spectate::night_watch_display};

}  // namespace nightshift::lab
