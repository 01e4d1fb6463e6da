// Draws the report's charts over time. Each is 1,000 units wide and 100 high, and is stretched.
#pragma once

#include <span>

#include "tools/lab/report/batch_stats.hpp"
#include "tools/lab/report/fields.hpp"

namespace nightshift::lab {

struct TimeAxis {
  Ticks step;  // between labels
  Ticks span;
};

// From 0 to a round time that is no less than `length`.
TimeAxis axis_to(Ticks length);
FieldList labels_of(const TimeAxis& axis);

// The SVG path of a bar in a column. All four arguments are fractions of the chart's size.
std::string chart_bar(double left, double width, double low, double high);

// For each script: pressure over all its games and in a few, and when they ended. They share axes.
FieldList time_charts(std::span<const BatchStats> batches);

// One game's pressure, and its lulls, from tick 0 to `span`.
Fields pressure_strip(const GameStats& stats, Ticks span);

// How far across a chart of that span a tick is.
std::string chart_position(Ticks tick, Ticks span);

// "won", "lost" or "timed_out".
std::string ending_of(const GameStats& stats);

}  // namespace nightshift::lab
