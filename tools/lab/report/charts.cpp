#include "tools/lab/report/charts.hpp"

#include <fmt/core.h>

#include <numeric>

namespace nightshift::lab {
namespace {

constexpr double chart_width = 1000;
constexpr double chart_height = 100;
constexpr std::size_t max_columns = 240;
constexpr std::size_t max_bars = 60;
constexpr int max_labels = 6;

std::string point(char verb, double across, double up) {
  return fmt::format("{}{} {:.1f}", verb, units(across * chart_width), (1 - up) * chart_height);
}

double share_of(Ticks tick, Ticks span) { return to_seconds(tick) / to_seconds(span); }

// The time by which all but the few longest games had ended. Those few would squeeze the rest of
// the chart.
Ticks usual_length(const BatchStats& batch) {
  std::size_t ended = 0;
  Ticks length{0};
  for (const Instant& instant : batch.instants) {
    length += batch.step;
    ended += instant.endings();
    if (ended * 100 >= batch.games * 99) break;
  }
  return length;
}

TimeAxis axis_for(std::span<const BatchStats> batches) {
  Ticks length = plain_report.chart_step;
  for (const BatchStats& batch : batches) length = std::max(length, usual_length(batch));
  return axis_to(length);
}

// Instants, merged into columns of equal length.
struct Columns {
  std::vector<Instant> sums;
  double width = 0;  // of each, as a share of the chart's
};

Columns merge(const BatchStats& batch, Ticks span, std::size_t most) {
  const auto shown = static_cast<std::size_t>(std::max(span, batch.step) / batch.step);
  const std::size_t each = (shown + most - 1) / most;
  const std::size_t count = std::min(shown, batch.instants.size());
  Columns columns{std::vector<Instant>((count + each - 1) / each),
                  static_cast<double>(each) / static_cast<double>(shown)};
  for (std::size_t index = 0; index < count; ++index) {
    const Instant& instant = batch.instants[index];
    Instant& sum = columns.sums[index / each];
    std::ranges::transform(sum.pressures, instant.pressures, sum.pressures.begin(), std::plus());
    sum.escapes += instant.escapes;
    sum.deaths += instant.deaths;
    sum.others += instant.others;
  }
  return columns;
}

double games_in(const Instant& instant) {
  return std::accumulate(instant.pressures.begin(), instant.pressures.end(), 0.0);
}

double mean_pressure(const Instant& instant) {
  double sum = 0;
  for (std::size_t step = 0; step <= pressure_steps; ++step)
    sum += static_cast<double>(step * instant.pressures[step]);
  return sum / pressure_steps / games_in(instant);
}

// The pressure that this share of the games were at or under.
double pressure_at(const Instant& instant, double share) {
  double left = share * games_in(instant);
  std::size_t step = 0;
  for (; step < pressure_steps; ++step) {
    left -= static_cast<double>(instant.pressures[step]);
    if (left <= 0) break;
  }
  return static_cast<double>(step) / pressure_steps;
}

// The chart stops when so few games are left that their mean would mislead.
Fields pressure_chart(const Columns& columns) {
  constexpr double least_share_left = 0.05;
  std::string mean;
  std::string top;
  std::string bottom;
  double across = 0;
  for (const Instant& sum : columns.sums) {
    if (games_in(sum) < least_share_left * games_in(columns.sums.front())) break;
    const char verb = mean.empty() ? 'M' : 'L';
    mean += point(verb, across, mean_pressure(sum));
    top += point(verb, across, pressure_at(sum, 0.9));
    bottom.insert(0, point('L', across, pressure_at(sum, 0.1)));
    across += columns.width;
  }
  return {{"mean", mean}, {"band", top + bottom}};
}

// Stacked bars: deaths at the bottom, then escapes, then time-outs.
Fields endings_chart(const Columns& columns, double tallest) {
  std::string deaths;
  std::string escapes;
  std::string others;
  double left = 0;
  const auto bar = [&](double low, double high) {
    return chart_bar(left, columns.width, low / tallest, high / tallest);
  };
  for (const Instant& sum : columns.sums) {
    if (sum.deaths > 0) deaths += bar(0, sum.deaths);
    if (sum.escapes > 0) escapes += bar(sum.deaths, sum.deaths + sum.escapes);
    if (sum.others > 0) others += bar(sum.deaths + sum.escapes, sum.endings());
    left += columns.width;
  }
  return {
      {"deaths", deaths}, {"escapes", escapes}, {"others", others}, {"tallest", units(tallest)}};
}

// Takes the peak, because an encounter may be shorter than one column of a long game's chart.
float peak_pressure(const GameStats& stats, Ticks from, Ticks length) {
  float peak = 0;
  for (Ticks tick = from; tick < from + length; tick += stats.stride)
    peak = std::max(peak, stats.at(tick).pressure);
  return peak;
}

FieldList sample_strips(const BatchStats& batch, Ticks span) {
  FieldList strips;
  for (const auto& stats : batch.samples) strips.emplace_back(pressure_strip(*stats, span));
  return strips;
}

}  // namespace

TimeAxis axis_to(Ticks length) {
  Ticks step{0};
  for (const int seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600}) {
    step = std::chrono::seconds(seconds);
    if (step * max_labels >= length) break;
  }
  return {step, step * ((length + step - Ticks(1)) / step)};
}

FieldList labels_of(const TimeAxis& axis) {
  FieldList labels;
  for (Ticks tick{0}; tick <= axis.span; tick += axis.step) labels.emplace_back(clock_time(tick));
  return labels;
}

std::string chart_bar(double left, double width, double low, double high) {
  constexpr double bar_share = 0.8;
  const double right = left + width * bar_share;
  return point('M', left, low) + point('L', left, high) + point('L', right, high) +
         point('L', right, low);
}

FieldList time_charts(std::span<const BatchStats> batches) {
  const TimeAxis axis = axis_for(batches);
  std::vector<Columns> bars;
  double tallest = 1;
  for (const BatchStats& batch : batches) {
    for (const Instant& sum : bars.emplace_back(merge(batch, axis.span, max_bars)).sums)
      tallest = std::max<double>(tallest, sum.endings());
  }
  FieldList charts;
  for (std::size_t side = 0; side < batches.size(); ++side) {
    const BatchStats& batch = batches[side];
    charts.emplace_back(Fields{{"letter", letter_of(side)},
                               {"labels", labels_of(axis)},
                               {"pressure", pressure_chart(merge(batch, axis.span, max_columns))},
                               {"samples", sample_strips(batch, axis.span)},
                               {"endings", endings_chart(bars[side], tallest)}});
  }
  return charts;
}

Fields pressure_strip(const GameStats& stats, Ticks span) {
  const Ticks end = std::min(stats.length(), span);
  const Ticks step = std::max(stats.stride, span / static_cast<int>(max_columns));
  std::string area = point('M', 0, 0);
  std::string lulls;
  std::string sanity;
  bool in_lull = false;
  for (Ticks next{0}; next < end + step; next += step) {
    const Ticks tick = std::min(next, end);
    const Glimpse& glimpse = stats.at(tick);
    const double across = share_of(tick, span);
    area += point('L', across, std::clamp(peak_pressure(stats, tick, step), 0.0F, 1.0F));
    if (stats.style->survives_captures) {
      sanity += point(sanity.empty() ? 'M' : 'L', across, glimpse.sanity);
      continue;
    }
    if (in_lull == (glimpse.in_ducts && tick < end)) continue;
    lulls += in_lull ? point('L', across, 1) + point('L', across, 0)
                     : point('M', across, 0) + point('L', across, 1);
    in_lull = !in_lull;
  }
  std::string captures;
  for (const Capture& capture : stats.captures) {
    if (stats.style->survives_captures && capture.tick <= end)
      captures += "M" + chart_position(capture.tick, span) + " 0v30";
  }
  return {{"seed", std::to_string(stats.seed)},
          {"sanity", sanity},
          {"captures", captures},
          {"area", area + point('L', share_of(end, span), 0)},
          {"lulls", lulls},
          {"ending", ending_of(stats)},
          {"end", chart_position(stats.length(), span)}};
}

std::string chart_position(Ticks tick, Ticks span) {
  return units(share_of(tick, span) * chart_width);
}

std::string ending_of(const GameStats& stats) {
  if (!has_ended(stats.phase)) return "timed_out";
  return stats.phase == Phase::won ? "won" : "lost";
}

}  // namespace nightshift::lab
