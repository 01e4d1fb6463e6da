#include "tools/lab/report/sweep_report.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <numeric>

#include "tools/lab/batch/text_format.hpp"
#include "tools/lab/report/charts.hpp"
#include "tools/lab/report/frame.hpp"
#include "tools/lab/report/shell_commands.hpp"

namespace nightshift::lab {
namespace {

// A column for each estimate, in a chart that is 1,000 units wide and has `top` at its top.
Fields interval_plot(const std::vector<Estimate>& estimates, double top) {
  const double column = 1000.0 / static_cast<double>(estimates.size());
  const double cap = std::min(column / 5, 12.0);
  const auto height = [&](double value) { return 100 * (1 - std::clamp(value / top, 0.0, 1.0)); };
  std::string line;
  std::string whiskers;
  std::string dots;
  double x = column / 2;
  for (const Estimate& estimate : estimates) {
    line += fmt::format("{}{:.1f} {:.1f}", line.empty() ? 'M' : 'L', x, height(estimate.value));
    dots += fmt::format("M{:.1f} {:.1f}h0", x, height(estimate.value));
    whiskers +=
        fmt::format("M{0:.1f} {1:.1f}h{3:.1f}M{0:.1f} {2:.1f}h{3:.1f}M{4:.1f} {1:.1f}V{2:.1f}",
                    x - cap, height(estimate.low), height(estimate.high), 2 * cap, x);
    x += column;
  }
  return {{"line", line}, {"whiskers", whiskers}, {"dots", dots}};
}

// The indices of the values from left to right: numbers by size, and anything else as it was given.
std::vector<std::size_t> axis_order(const Sweep& sweep) {
  std::vector<std::size_t> order(sweep.values.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<double> numbers;
  for (const std::string_view value : sweep.values) {
    const char* end = std::from_chars(value.begin(), value.end(), numbers.emplace_back()).ptr;
    if (end != value.end() || std::isnan(numbers.back())) return order;
  }
  std::ranges::sort(order, {}, [&](std::size_t index) { return numbers[index]; });
  return order;
}

FieldList sweep_charts(const SweepResults& results) {
  std::vector<Estimate> wins;
  std::vector<Estimate> lengths;
  double longest = 1;
  for (const std::size_t index : axis_order(results.sweep)) {
    wins.push_back(results.summary(index).win_rate());
    const Estimate& length = lengths.emplace_back(results.summary(index).mean_ticks);
    longest = std::max(longest, std::isfinite(length.high) ? length.high : length.value);
  }
  const Ticks span = axis_to(Ticks(std::lround(longest))).span;
  Fields win_chart = interval_plot(wins, 1);
  win_chart.insert(
      {{"title", "The player's win rate"}, {"tone", "won"}, {"top", "100%"}, {"middle", "50%"}});
  Fields length_chart = interval_plot(lengths, static_cast<double>(span.count()));
  length_chart.insert({{"title", "Mean length"},
                       {"tone", "player"},
                       {"top", clock_time(span)},
                       {"middle", clock_time(span / 2)}});
  return {win_chart, length_chart};
}

Fields sweep_row(const SweepResults& results, std::size_t index, const GameOptions& game,
                 const std::string& program) {
  const Sweep& sweep = results.sweep;
  const std::string& value = sweep.values[index];
  const Comparison& comparison = results.against_first[index];
  const Summary& summary = results.summary(index);
  std::string command = command_to_play(program, sweep.options_for(game, value));
  if (sweep.is_tuning())
    command += fmt::format(" --tuning <(echo {})", shell_word(sweep.tuning_for(value).text));
  command += fmt::format(" --seed {} --runs {} --report value-{}.html", game.seed.value_or(0),
                         summary.runs, index + 1);
  const Verdict verdict = verdict_on(comparison);
  return {
      {"value", value},
      {"win_rate", value_in(unit::percent, summary.win_rate().value)},
      {"win_interval", interval_in(unit::percent, summary.win_rate())},
      {"length", value_in(unit::seconds, summary.mean_ticks.value)},
      {"length_interval", interval_in(unit::seconds, summary.mean_ticks)},
      {"first", index == 0},
      {"gap", value_in(unit::points, comparison.extra_wins().value)},
      {"gap_interval", interval_in(unit::points, comparison.extra_wins())},
      {"judged", verdict == Verdict::unclear ? "could be chance" : std::string(name_of(verdict))},
      {"real", verdict == Verdict::harder || verdict == Verdict::easier},
      {"errors", summary.script_errors > 0 ? counted(summary.script_errors, "script error") : ""},
      {"command", command}};
}

}  // namespace

std::string sweep_page(const SweepResults& results, const sim::Rules& rules,
                       const GameOptions& game, const std::string& program) {
  FieldList rows;
  for (std::size_t index = 0; index < results.sweep.values.size(); ++index)
    rows.emplace_back(sweep_row(results, index, game, program));
  FieldList labels;
  for (const std::size_t index : axis_order(results.sweep))
    labels.emplace_back(results.sweep.values[index]);
  const std::vector<std::string> sentences = conclusions(results);
  GameOptions shared = game;
  shared.content.params.erase(results.sweep.name);
  Fields fields = heading_fields(rules, shared, results.summary(0).runs);
  fields.insert({{"subject", results.sweep.name + " in " + script_name(game)},
                 {"script", script_name(game)},
                 {"swept", results.sweep.name},
                 {"baseline", results.sweep.values.front()},
                 {"verdicts", FieldList(sentences.begin(), sentences.end())},
                 {"charts", sweep_charts(results)},
                 {"labels", labels},
                 {"rows", rows}});
  return render_page("sweep.html", std::move(fields));
}

}  // namespace nightshift::lab
