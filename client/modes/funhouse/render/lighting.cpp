#include "client/modes/funhouse/render/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "client/modes/funhouse/render/walls.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float bulb_fill = 0.04F;
constexpr float flash_fill = 0.02F;
constexpr float spilt_fill = 0.006F;  // through a door that is wide open

// Brightens a bulb's light in other cells, where a sliver is all that a dark-adapted eye can see.
constexpr float sliver_gain = 3.4F;

}  // namespace

void MazeLighting::cast(const scene::MazeScene& maze) {
  maze_ = &maze;
  sources_.clear();
  for (const scene::MazeLight& light : maze.lights) {
    const auto row = static_cast<int>(sources_.size());
    if (row == most_lights) break;
    sources_.push_back({light, hex_grid::cell_at(light.at), Reach(maze, light)});
    map_.write({0, row}, {Reach::directions, 1}, sources_.back().reach.distances().data());
  }
  map_.bind(Unit::shadow);
}

Lit MazeLighting::in(std::size_t cell, Only only) const {
  Lit lit;
  const std::array<Wall, 6> walls = walls_of(*maze_, cell);
  std::vector<std::pair<float, std::size_t>> by_strength;
  for (std::size_t row = 0; row < sources_.size(); ++row) {
    const auto& [light, home, reach] = sources_[row];
    if (!reach.enters(cell)) continue;
    if (home == cell) lit.fill += light.colour * (light.hangs ? bulb_fill : flash_fill);
    for (const Wall& wall : walls) {
      if (wall.door && wall.beyond == home)
        lit.fill += light.colour * (spilt_fill * (1 - std::cos(wall.swing)));
    }
    if (only == Only::all || (only == Only::bulbs ? light.hangs : home == cell))
      by_strength.emplace_back(glm::length(light.colour) * (home == cell ? 1 : 0.5F), row);
  }
  std::ranges::sort(by_strength, std::greater());
  for (; lit.count < std::min<std::size_t>(by_strength.size(), 2); ++lit.count) {
    const std::size_t row = by_strength[lit.count].second;
    const auto& [light, home, reach] = sources_[row];
    const float gain = light.hangs && home != cell ? sliver_gain : 1;
    lit.lights.at(3 * lit.count) = {light.at, light.reach};
    lit.lights.at(3 * lit.count + 1) = {light.aim, (static_cast<float>(row) + 0.5F) / most_lights};
    lit.lights.at(3 * lit.count + 2) = {light.colour * gain, 0};
  }
  return lit;
}

vec3 MazeLighting::bulb_of(std::size_t cell) const {
  const auto found = std::ranges::find_if(
      sources_, [&](const Source& source) { return source.light.hangs && source.cell == cell; });
  return found == sources_.end() ? vec3(0) : found->light.colour;
}

std::bitset<hex_grid::cell_count> MazeLighting::bright_cells() const {
  std::bitset<hex_grid::cell_count> bright;
  for (const auto& [light, home, reach] : sources_) {
    for (std::size_t cell = 0; cell < bright.size(); ++cell) {
      if (light.hangs ? cell == home : reach.enters(cell)) bright.set(cell);
    }
  }
  return bright;
}

}  // namespace nightshift::render
