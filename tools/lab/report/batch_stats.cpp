#include "tools/lab/report/batch_stats.hpp"

#include <cmath>

#include "tools/lab/report/round_sections.hpp"

namespace nightshift::lab {
namespace {

constexpr std::size_t max_samples = 4;
constexpr std::size_t cluster_cells = 28;
constexpr std::size_t take_off_cells = 5;

std::size_t cell_of(glm::vec2 point, std::size_t cells) {
  const glm::vec2 cell = point * (static_cast<float>(cells) / map_long_side);
  return static_cast<std::size_t>(cell.y) * cells + static_cast<std::size_t>(cell.x);
}

void add_places(const LevelMap& level_map, const GameStats& stats, std::vector<Sheet>& sheets) {
  const auto visit = [&](glm::vec3 feet) -> Sheet& {
    Sheet& sheet = sheets[level_map.storey_of(feet)];
    sheet.visited = true;
    return sheet;
  };
  const auto stay = [&](Heat Sheet::* heat, glm::vec3 feet) {
    (visit(feet).*heat)[cell_of(level_map.project(feet), heat_cells)] +=
        static_cast<double>(stats.stride.count());
  };
  for (const Glimpse& glimpse : stats.glimpses) {
    stay(&Sheet::player, glimpse.player);
    if (glimpse.afoot) stay(&Sheet::grinny, glimpse.grinny);
  }
  for (const Jump& jump : stats.jumps) {
    Sheet& sheet = visit(jump.to);
    const glm::vec2 to = level_map.project(jump.to);
    const std::size_t landing = cell_of(to, cluster_cells);
    sheet.landings[landing].add(to);
    // Where a player survives captures, Grinny appears from nowhere.
    if (!jump.from || stats.style->survives_captures) continue;
    const glm::vec2 from = level_map.project(*jump.from);
    Flight& flight = sheet.flights[{cell_of(from, take_off_cells), landing}];
    flight.from.add(from);
    flight.to.add(to);
  }
  const auto die = [&](glm::vec3 feet) {
    const glm::vec2 point = level_map.project(feet);
    visit(feet).deaths[cell_of(point, cluster_cells)].add(point);
  };
  for (const Capture& capture : stats.captures) die(capture.place);
  // Where a player survives captures, the map's circles are captures only.
  if (stats.fell && !stats.style->survives_captures) die(stats.glimpses.back().player);
}

void add_times(const GameStats& stats, Ticks step, std::vector<Instant>& instants) {
  const Ticks max_charted = step * max_instants;
  const auto last =
      static_cast<std::size_t>((std::min(stats.length(), max_charted) - Ticks(1)) / step);
  if (instants.size() <= last) instants.resize(last + 1);
  Ticks tick{0};
  for (std::size_t index = 0; index <= last; ++index, tick += step) {
    const float pressure = std::clamp(stats.at(tick).pressure, 0.0F, 1.0F);
    ++instants[index].pressures[static_cast<std::size_t>(std::lround(pressure * pressure_steps))];
  }
  Instant& end = instants[last];
  if (stats.length() > max_charted || !has_ended(stats.phase)) {
    ++end.others;
  } else {
    ++(stats.phase == Phase::lost ? end.deaths : end.escapes);
  }
}

}  // namespace

void BatchStats::add(const LevelMap& level_map, const std::shared_ptr<const GameStats>& stats) {
  ++games;
  if (stats->fell && stats->phase == Phase::lost) ++falls;
  if (const RoundSections* rounds = stats->style->rounds) {
    rounds->add_game(*stats, *this);
  } else {
    add_places(level_map, *stats, sheets);
    step = stats->style->chart_step;
    add_times(*stats, step, instants);
  }
  if (stats->giveaway) ++giveaways[*stats->giveaway];
  efforts.add(stats->efforts);
  fallback_efforts.add(stats->fallback_efforts);
  if (samples.size() < max_samples) samples.push_back(stats);
}

}  // namespace nightshift::lab
