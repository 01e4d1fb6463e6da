// Batch stats: the game stats of one script's games, summed by place and time in bounded memory.
#pragma once

#include <array>
#include <map>

#include "tools/lab/report/game_stats.hpp"
#include "tools/lab/report/level_map.hpp"

namespace nightshift::lab {

inline constexpr std::size_t heat_cells = 80;  // along the map's long side
inline constexpr float heat_cell_size = map_long_side / heat_cells;

// Ticks spent in each cell, row by row.
using Heat = std::vector<double>;

// Points that lie close together on the map, merged into one.
struct Cluster {
  glm::vec2 centre{0};
  std::size_t count = 0;

  void add(glm::vec2 point) { centre += (point - centre) / static_cast<float>(++count); }
};

// Jumps from one part of the map to one landing.
struct Flight {
  Cluster from;
  Cluster to;
};

// What happened on one storey. The keys are cells of coarser grids.
struct Sheet {
  Heat player = Heat(heat_cells * heat_cells);
  Heat grinny = player;
  std::map<std::size_t, Cluster> deaths;
  std::map<std::size_t, Cluster> landings;
  std::map<std::pair<std::size_t, std::size_t>, Flight> flights;
  bool visited = false;
};

inline constexpr int max_instants = 18'000;  // an hour, at the usual step
inline constexpr std::size_t pressure_steps = 50;

// Totals for one short interval of game time, across all games.
struct Instant {
  std::array<std::size_t, pressure_steps + 1> pressures{};  // how many games were at each step
  std::uint32_t escapes = 0;
  std::uint32_t deaths = 0;
  std::uint32_t others = 0;  // games that timed out here, or went on beyond the charts

  std::uint32_t endings() const { return escapes + deaths + others; }
};

struct BatchStats {
  explicit BatchStats(const LevelMap& level_map) : sheets(level_map.storeys().size()) {}

  void add(const LevelMap& level_map, const std::shared_ptr<const GameStats>& stats);

  std::size_t games = 0;
  std::size_t falls = 0;  // games that were lost by a fall out of the level
  std::vector<Sheet> sheets;
  Ticks step = plain_report.chart_step;  // of each instant
  std::vector<Instant> instants;
  std::map<Giveaway, std::size_t> giveaways;  // the catches that each led to
  Efforts efforts;
  Efforts fallback_efforts;
  GameStatsList samples;  // the first few games
  std::any mode_stats;    // in a mode with rounds, in place of the sheets and the instants
};

}  // namespace nightshift::lab
