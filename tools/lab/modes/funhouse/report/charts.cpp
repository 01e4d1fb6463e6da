#include "tools/lab/modes/funhouse/report/charts.hpp"

#include <fmt/core.h>

#include <ranges>

#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/report/charts.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t bar_count = 30;
constexpr std::size_t max_rounds_listed = 7;

// These names are also classes in the style sheet.
std::string name_of(RoundResult result) {
  constexpr std::array names{"won", "lost", "drawn"};
  return names.at(static_cast<std::size_t>(result));
}

Fields row(const std::string& words, RoundResult result, std::size_t count, std::size_t total) {
  const double share = static_cast<double>(count) / static_cast<double>(total);
  return {{"words", words},
          {"result", name_of(result)},
          {"count", std::to_string(count)},
          {"share", fmt::format("{:.1f}%", 100 * share)}};
}

FieldList outcome_table(const MazeBatchStats& batch) {
  std::vector<std::pair<std::pair<RoundResult, std::string>, std::size_t>> outcomes(
      batch.outcomes.begin(), batch.outcomes.end());
  std::ranges::stable_sort(outcomes, std::greater(), [](const auto& one) { return one.second; });
  FieldList rows;
  for (const auto& [outcome, count] : outcomes)
    rows.emplace_back(row(outcome.second, outcome.first, count, batch.lengths.count()));
  return rows;
}

FieldList flash_table(const MazeBatchStats& batch) {
  FieldList rows;
  for (const Role party : {Role::player, Role::rival}) {
    const auto [hit, late, missed] = batch.flashes.at(static_cast<std::size_t>(party));
    if (hit + late + missed == 0) continue;
    const bool own = party == Role::player;
    Fields fields = row(own ? "The player" : "The rival",
                        own ? RoundResult::won : RoundResult::lost, hit, hit + late + missed);
    fields.emplace("late", std::to_string(late));
    fields.emplace("missed", std::to_string(missed));
    rows.emplace_back(fields);
  }
  return rows;
}

using Bars = std::array<double, bar_count>;

// Durations beyond the axis go in the last bar.
Bars bars_of(const Durations& durations, Ticks span) {
  Bars bars{};
  for (const auto& [length, count] : durations.counts()) {
    const auto bar = static_cast<std::size_t>(length * Ticks::rep{bar_count} / span);
    bars.at(std::min(bar, bar_count - 1)) += static_cast<double>(count);
  }
  return bars;
}

// Stacks the bars on `tops`, and raises `tops` to match.
std::string stack(const Bars& bars, Bars& tops, double tallest) {
  std::string path;
  for (std::size_t bar = 0; bar < bar_count; ++bar) {
    if (bars.at(bar) == 0) continue;
    const double low = tops.at(bar);
    tops.at(bar) += bars.at(bar);
    path += chart_bar(static_cast<double>(bar) / bar_count, 1.0 / bar_count, low / tallest,
                      tops.at(bar) / tallest);
  }
  return path;
}

// The scales that every script's chart of one measure shares.
struct Scales {
  Scales(std::span<const BatchStats> batches, Durations MazeBatchStats::* measure) {
    Ticks longest = std::chrono::seconds(1);
    for (const BatchStats& batch : batches) {
      if (const Durations& all = maze_stats(batch).*measure; all.count() > 0)
        longest = std::max(longest, all.at_share(1));
    }
    axis = axis_to(longest);
    for (const BatchStats& batch : batches)
      tallest = std::max(tallest, std::ranges::max(bars_of(maze_stats(batch).*measure, axis.span)));
  }

  Fields frame_for(const Durations& all) const {
    Fields fields{{"labels", labels_of(axis)}, {"tallest", units(tallest)}};
    if (all.count() == 0) return fields;
    const auto at = [&](double share) {
      return value_in(unit::seconds, static_cast<double>(all.at_share(share).count()));
    };
    fields.emplace("figures", Fields{{"median", at(0.5)},
                                     {"longest", at(1)},
                                     {"position", chart_position(all.at_share(0.5), axis.span)}});
    return fields;
  }

  TimeAxis axis{};
  double tallest = 1;
};

Fields encounter_chart(const MazeBatchStats& batch, const Scales& scales) {
  Fields chart = scales.frame_for(batch.first_encounters);
  Bars tops{};
  const Bars bars = bars_of(batch.first_encounters, scales.axis.span);
  chart.emplace("title", "Time to the first encounter");
  chart.emplace("layers", FieldList{Fields{{"result", "player"},
                                           {"bars", stack(bars, tops, scales.tallest)}}});
  const std::size_t unmet = batch.lengths.count() - batch.first_encounters.count();
  chart.emplace("remark", unmet == 0 ? "" : "none in " + counted(unmet, "round"));
  return chart;
}

Fields length_chart(const MazeBatchStats& batch, const Scales& scales) {
  Fields chart = scales.frame_for(batch.lengths);
  Bars tops{};
  FieldList layers;
  for (const RoundResult result : {RoundResult::lost, RoundResult::won, RoundResult::drawn}) {
    const Bars bars =
        bars_of(batch.lengths_by_result.at(static_cast<std::size_t>(result)), scales.axis.span);
    layers.emplace_back(
        Fields{{"result", name_of(result)}, {"bars", stack(bars, tops, scales.tallest)}});
  }
  chart.emplace("title", "Length of a round");
  chart.emplace("layers", layers);
  chart.emplace("remark", "");
  return chart;
}

std::string misses_in(const MazeRound& round) {
  const std::size_t misses = round.misses();
  return misses == 0 ? "" : fmt::format("{} {}", misses, misses == 1 ? "miss" : "misses");
}

bool is_one_round(const GameStats& stats) {
  return !maze_stats(stats).duel && maze_stats(stats).rounds.size() == 1;
}

std::string round_account(const MazeRound& round) {
  std::string account = fmt::format("{} at {}", outcome_of(round, false), clock_time(round.ended));
  if (round.misses() > 0) account += ", after " + misses_in(round);
  if (round.first_encounter) account += ". They first met at " + clock_time(*round.first_encounter);
  return account + ".";
}

}  // namespace

FieldList round_charts(std::span<const BatchStats> batches) {
  const Scales encounters(batches, &MazeBatchStats::first_encounters);
  const Scales lengths(batches, &MazeBatchStats::lengths);
  FieldList sides;
  for (std::size_t side = 0; side < batches.size(); ++side) {
    const MazeBatchStats& batch = maze_stats(batches[side]);
    sides.emplace_back(Fields{
        {"letter", letter_of(side)},
        {"round_count", counted(batch.lengths.count(), "round")},
        {"outcomes", outcome_table(batch)},
        {"flashes", flash_table(batch)},
        {"times", FieldList{encounter_chart(batch, encounters), length_chart(batch, lengths)}}});
  }
  return sides;
}

std::string match_account(const GameStats& stats) {
  const std::string end = clock_time(stats.length());
  if (!has_ended(stats.phase)) return fmt::format("Still playing at {}.", end);
  if (is_one_round(stats)) return round_account(maze_stats(stats).rounds.back());
  const auto won = std::ranges::count(maze_stats(stats).rounds, RoundResult::won, result_of);
  const auto lost = std::ranges::count(maze_stats(stats).rounds, RoundResult::lost, result_of);
  if (won == lost) return fmt::format("Drawn, {} all, after {}.", won, end);
  return fmt::format("{}, {} to {}, after {}.", won > lost ? "Won" : "Lost", won, lost, end);
}

FieldList round_list(const GameStats& stats) {
  FieldList list;
  const std::size_t count = is_one_round(stats) ? 0 : maze_stats(stats).rounds.size();
  for (std::size_t index = count - std::min(count, max_rounds_listed); index < count; ++index) {
    const MazeRound& round = maze_stats(stats).rounds[index];
    list.emplace_back(Fields{{"number", std::to_string(index + 1)},
                             {"result", name_of(result_of(round))},
                             {"words", outcome_of(round, maze_stats(stats).duel)},
                             {"time", clock_time(round.length())},
                             {"misses", misses_in(round)}});
  }
  return list;
}

}  // namespace nightshift::lab
