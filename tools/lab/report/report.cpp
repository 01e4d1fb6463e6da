#include "tools/lab/report/report.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"
#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/modes/registry.hpp"
#include "tools/lab/report/charts.hpp"
#include "tools/lab/report/figures.hpp"
#include "tools/lab/report/frame.hpp"
#include "tools/lab/report/maps.hpp"
#include "tools/lab/report/round_sections.hpp"
#include "tools/lab/report/shell_commands.hpp"

namespace nightshift::lab {
namespace {

std::string title_of(Merit merit, bool staged, bool of_bots) {
  if (of_bots && merit == Merit::disagreement) return "The bots disagree";
  if (staged && merit == Merit::quickest_death) return "Quickest loss";
  constexpr std::array titles{"Script error", "The scripts disagree", "Quickest death",
                              "Quickest win", "Closest escape",       "Most captures",
                              "Most misses",  "Longest game",         "Timed out"};
  return titles.at(static_cast<std::size_t>(merit));
}

// The tick that makes a game worth watching.
Ticks moment_of(Merit merit, const GameStats& stats) {
  if (merit == Merit::script_error) return stats.failed_at;
  if (stats.fell) return stats.end_of_play();
  if (stats.style->survives_captures && !stats.captures.empty()) return stats.captures.back().tick;
  return stats.phase == Phase::won && stats.closest ? stats.closest->tick : stats.end_of_play();
}

std::string account_of(Merit merit, const GameStats& stats) {
  if (merit == Merit::script_error) return stats.script_error;
  if (stats.style->rounds != nullptr) return stats.style->rounds->account(stats);
  const std::string end = clock_time(stats.length());
  if (stats.caught) {
    return fmt::format("Caught at {}.{}", clock_time(stats.end_of_play()),
                       stats.giveaway ? " \"" + stats.giveaway->line + '"' : "");
  }
  if (stats.fell)
    return fmt::format("Fell out of the level at {}.", clock_time(stats.end_of_play()));
  std::string account =
      fmt::format("{} at {}.", stats.phase == Phase::won ? "Escaped" : "Still playing", end);
  if (stats.style->survives_captures && has_ended(stats.phase))
    account = fmt::format("{} after {}, with the ending \"{}\".",
                          stats.phase == Phase::won ? "Won" : "Lost", end, stats.ending);
  if (!stats.captures.empty()) {
    account += fmt::format(" {}, the last at {}.", counted(stats.captures.size(), "capture"),
                           clock_time(stats.captures.back().tick));
  } else if (const std::optional<CloseCall> closest = stats.closest) {
    account += fmt::format(" Closest call: {:.2f} m, at {}.", closest->distance,
                           clock_time(closest->tick));
  }
  return account;
}

Fields card(const sim::Rules& rules, const LevelMap& level_map, Merit merit, const GameStats& stats,
            const ShellCommands& commands) {
  Fields fields{{"seed", std::to_string(stats.seed)},
                {"ending", merit == Merit::script_error ? "lost" : ending_of(stats)},
                {"account", account_of(merit, stats)},
                {"duration", value_in(unit::seconds, static_cast<double>(stats.length().count()))},
                {"record", commands.record},
                {"watch", commands.watch},
                {"play", commands.play}};
  if (stats.style->rounds == nullptr) {
    const Ticks moment = moment_of(merit, stats);
    fields.insert({{"map", trail_map(level_map, stats, moment)},
                   {"strip", pressure_strip(stats, stats.length())},
                   {"moment", chart_position(moment, stats.length())},
                   {"length", clock_time(stats.length())}});
  } else {
    fields.merge(stats.style->rounds->card_fields(rules, level_map, stats));
  }
  return fields;
}

Fields level_sections(const sim::Rules& rules, const LevelMap& level_map,
                      std::span<const BatchStats> batches) {
  const bool nights = lab_mode(rules.mode.name).report.survives_captures;
  return {{"nights", nights},
          {"directed", !nights && !rules.places.vents.empty()},
          {"has_tapes", !rules.places.tapes.empty()},
          {"has_hideouts", lab_mode(rules.mode.name).display.hideout_of != nullptr},
          {"plans", floor_plans(level_map, rules, batches)},
          {"storeys", storey_maps(level_map, batches, nights)},
          {"charts", time_charts(batches)}};
}

}  // namespace

Report::Report(const sim::Rules& rules, std::vector<GameOptions> lineup, std::string program)
    : rules_(rules),
      lineup_(std::move(lineup)),
      program_(std::move(program)),
      level_map_(rules.level),
      batches_(lineup_.size(), BatchStats(level_map_)) {}

void Report::add(const GameStatsList& game_stats) {
  for (std::size_t side = 0; side < game_stats.size(); ++side)
    batches_[side].add(level_map_, game_stats[side]);
  notable_games_.add(game_stats);
}

std::string Report::page(const Summary& summary,
                         const std::optional<Comparison>& comparison) const {
  const ReportStyle& style = lab_mode(rules_.mode.name).report;
  const bool staged = style.grinny_comes_and_goes;
  const LevelMap level_map =
      style.rounds != nullptr ? style.rounds->level_map(batches_) : level_map_;
  const bool of_bots = comparison && comparison->of_bots;
  FieldList scripts;
  for (std::size_t side = 0; side < lineup_.size(); ++side) {
    const Summary& totals = comparison ? comparison->summaries.at(side) : summary;
    const std::size_t falls = batches_[side].falls;
    scripts.emplace_back(
        Fields{{"letter", letter_of(side)},
               {"script", comparison ? comparison->names.at(side) : script_name(lineup_[side])},
               {"scores", scores(totals)},
               {"caught", std::to_string(totals.lost - falls)},
               {"anyone_fell", falls > 0},
               {"falls", std::to_string(falls)},
               {"giveaways", giveaway_table(batches_[side].giveaways)},
               {"efforts", effort_table(batches_[side].efforts)},
               {"fell_back", !batches_[side].fallback_efforts.all().empty()},
               {"fallback_efforts", effort_table(batches_[side].fallback_efforts)}});
  }

  FieldList cards;
  for (const auto& [merit, game_stats] : notable_games_.best()) {
    for (std::size_t side = 0; side < game_stats.size(); ++side) {
      Fields place{{"letter", letter_of(side)}, {"title", title_of(merit, staged, of_bots)}};
      if (const auto& stats = game_stats[side]) {
        const std::string replay =
            fmt::format("seed-{}{}.nstape", stats->seed, comparison ? "-" + letter_of(side) : "");
        place.emplace("game", card(rules_, level_map, merit, *stats,
                                   commands_to_see(program_, lineup_[side], stats->seed, replay)));
      }
      cards.emplace_back(place);
    }
  }

  const std::string subject = comparison ? comparison->names[0] : script_name(lineup_.front());
  Fields fields{{"subject", comparison ? subject + " against " + comparison->names[1] : subject},
                {"comparing", comparison.has_value()},
                {"of_bots", of_bots},
                {"contender", of_bots ? "bot" : "script"},
                {"staged", staged},
                {"scripts", scripts},
                {"has_giveaways",
                 std::ranges::any_of(
                     batches_, [](const BatchStats& batch) { return !batch.giveaways.empty(); })},
                {"map_box", units(level_map.size().x) + " " + units(level_map.size().y)},
                {"cards", cards}};
  fields.merge(style.rounds != nullptr ? style.rounds->page_fields(level_map, batches_)
                                       : level_sections(rules_, level_map, batches_));
  fields.merge(heading_fields(rules_, lineup_.front(), summary.runs, of_bots));
  if (comparison) fields.emplace("comparison", differences(*comparison));
  return render_page("page.html", std::move(fields));
}

}  // namespace nightshift::lab
