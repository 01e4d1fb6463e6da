#include "tools/lab/report/figures.hpp"

#include <fmt/core.h>

#include <cmath>

#include "tools/lab/batch/text_format.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_reasons_shown = 10;

std::string percentage(double share) {
  return fmt::format("{:.2f}%", 100 * std::clamp(share, 0.0, 1.0));
}

// An estimate in words, and as a dot and a bar on a ruler from `least` to `most`.
Fields gauge(const std::string& label, const Unit& unit, const Estimate& estimate, double least,
             double most) {
  const auto along = [&](double value) { return percentage((value - least) / (most - least)); };
  return {{"label", label},
          {"value", value_in(unit, estimate.value)},
          {"interval", interval_in(unit, estimate)},
          {"dot", along(estimate.value)},
          {"from", along(estimate.low)},
          {"to", along(estimate.high)}};
}

// Zero is in the middle.
Fields gap_gauge(const std::string& label, const Unit& unit, const Estimate& gap) {
  const double farthest =
      std::isfinite(gap.low) ? std::max(-gap.low, gap.high) : std::abs(gap.value);
  const double reach = farthest > 0 ? farthest * 1.15 : 1;
  Fields fields = gauge(label, unit, gap, -reach, reach);
  fields.emplace("real", gap.excludes_zero());
  return fields;
}

}  // namespace

Fields scores(const Summary& summary) {
  const std::optional<Ticks> median = summary.median_win;
  return {{"win_rate", gauge("Player's win rate", unit::percent, summary.win_rate(), 0, 1)},
          {"won", std::to_string(summary.won)},
          {"lost", std::to_string(summary.lost)},
          {"timed_out", std::to_string(summary.timed_out)},
          {"script_errors", std::to_string(summary.script_errors)},
          {"failed", summary.script_errors > 0},
          {"median_win",
           median ? value_in(unit::seconds, static_cast<double>(median->count())) : "none"},
          {"mean_length", value_in(unit::seconds, summary.mean_ticks.value)},
          {"length_interval", interval_in(unit::seconds, summary.mean_ticks)},
          {"hash", fmt::format("{:016x}", summary.hash)}};
}

Fields differences(const Comparison& comparison) {
  const std::vector<std::string> sentences = conclusions(comparison);
  return {{"verdict", sentences.front()},
          {"remarks", FieldList(sentences.begin() + 1, sentences.end())},
          {"extra_wins", gap_gauge("Win rate, A − B", unit::points, comparison.extra_wins())},
          {"extra_length",
           gap_gauge("Mean length, A − B", unit::seconds_more, comparison.extra_ticks.estimate())},
          {"only_a", counted(comparison.won_only[0], "seed")},
          {"only_b", std::to_string(comparison.won_only[1])},
          {"identical", std::to_string(comparison.identical)}};
}

FieldList giveaway_table(const std::map<Giveaway, std::size_t>& giveaways) {
  std::vector<std::pair<Giveaway, std::size_t>> rows(giveaways.begin(), giveaways.end());
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
  double total = 0;
  for (const auto& [giveaway, catches] : rows) total += static_cast<double>(catches);
  FieldList table;
  for (const auto& [giveaway, catches] : rows) {
    table.emplace_back(
        Fields{{"why", fmt::format("{}: {}", giveaway.topic, giveaway.line)},
               {"share", fmt::format("{:.1f}%", 100 * static_cast<double>(catches) / total)},
               {"catches", std::to_string(catches)}});
  }
  return table;
}

FieldList effort_table(const Efforts& efforts) {
  std::vector<std::pair<std::string, Effort>> rows(efforts.all().begin(), efforts.all().end());
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.time; });
  Ticks total{0};
  for (const auto& [why, effort] : rows) total += effort.time;
  for (; rows.size() > max_reasons_shown; rows.pop_back()) {
    auto& [why, rest] = rows[max_reasons_shown - 1];
    why = "(other reasons)";
    rest.time += rows.back().second.time;
    rest.catches += rows.back().second.catches;
  }
  FieldList table;
  for (const auto& [why, effort] : rows) {
    const double share = to_seconds(effort.time) / to_seconds(total);
    table.emplace_back(Fields{{"why", why},
                              {"share", fmt::format("{:.1f}%", 100 * share)},
                              {"catches", std::to_string(effort.catches)}});
  }
  return table;
}

}  // namespace nightshift::lab
