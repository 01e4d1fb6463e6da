// A level as seen from above: its floors, and what stands on each.
#pragma once

#include "shared/world/solids.hpp"
#include "shared/world/view.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/mode_display.hpp"

namespace nightshift::lab::spectate {

inline constexpr std::size_t max_floors = 16;

struct Doorway {
  std::size_t number;  // in a DoorSet
  Points outline;
};

struct Floor {
  float height = 0;
  Drawing fixtures;
  std::vector<Doorway> doorways;
};

struct LevelMap {
  // The floors are those of the level's rooms; with none, the tops of its broad, flat blocks.
  explicit LevelMap(const Briefing& briefing);

  // An index of `floors`. Someone on a ramp changes floor just short of its top.
  std::size_t floor_of(glm::vec3 point) const;

  Solids solids;
  std::vector<Floor> floors;  // from the lowest; at least one
  Bounds bounds;
  const ModeDisplay& display;

  // A maze has one floor with no fixtures, since each round has its own walls.
  bool is_maze() const { return display.maze != nullptr; }
};

Points circle(glm::vec2 centre, float radius);

}  // namespace nightshift::lab::spectate
