// A level as seen from above: its floors, and what stands on each.
#pragma once

#include "shared/world/solids.hpp"
#include "shared/world/storeys.hpp"
#include "shared/world/view.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/mode_display.hpp"

namespace nightshift::lab::spectate {

struct Doorway {
  std::size_t number;  // in a DoorSet
  Points outline;
  bool furniture = false;  // it has fallen if the door is open
};

struct Floor {
  float height = 0;
  Drawing fixtures;
  std::vector<Doorway> doorways;
};

struct LevelMap {
  explicit LevelMap(const Briefing& briefing);

  std::size_t floor_of(glm::vec3 point) const { return storeys.storey_of(point); }

  // The hideout that an entity is in, or null.
  const Hideout* hideout_of(const Entity& entity) const {
    return hideouts.empty() ? nullptr : display.hideout_of(hideouts, entity);
  }

  Solids solids;
  std::vector<Hideout> hideouts;  // in a mode that has them
  Storeys storeys;
  std::vector<Floor> floors;  // one for each storey
  Bounds bounds;
  const ModeDisplay& display;

  // A maze has one floor with no fixtures, since each round has its own walls.
  bool is_maze() const { return display.maze != nullptr; }
};

Points circle(glm::vec2 centre, float radius);

}  // namespace nightshift::lab::spectate
