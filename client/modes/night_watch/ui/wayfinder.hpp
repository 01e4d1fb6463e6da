// Finds walking routes to rooms, for the HUD's arrows and the map.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "shared/world/solids.hpp"

namespace nightshift::ui {

class Wayfinder {
 public:
  // Surveys all the floor that can be walked to from `start`, with every door open. The level must
  // have rooms.
  Wayfinder(const Level& level, const Physique& walker, glm::vec3 start);

  // The corners of the route, up to where it enters the room. Each has a clear line from the
  // previous corner. Empty if the walker is already there, or there is no route. The first call for
  // each room is slow.
  std::vector<glm::vec3> way_to(std::size_t room, glm::vec3 feet, std::size_t max_corners);

  // The points, a tile apart, at which a walker can cross from one room to another.
  const std::vector<glm::vec3>& thresholds() const { return thresholds_; }

 private:
  using TileId = std::uint32_t;
  struct Tile {
    glm::vec3 at{0};
    std::size_t room = 0;
    bool inner = false;  // the tile is well inside its room
    std::vector<TileId> neighbours;
  };

  std::optional<glm::vec3> step(glm::vec3 from, glm::vec2 way) const;
  std::optional<TileId> tile_at(glm::vec3 feet) const;
  std::optional<TileId> tile_near(glm::vec3 feet) const;
  bool is_clear(glm::vec3 from, glm::vec3 to) const;
  const std::vector<std::uint32_t>& steps_to(std::size_t room);

  Solids solids_;
  Physique probe_;
  std::vector<Tile> tiles_;
  std::vector<glm::vec3> thresholds_;
  std::unordered_multimap<std::int32_t, TileId> by_square_;  // one for each floor
  std::map<std::size_t, std::vector<std::uint32_t>> steps_;  // by room, and then by tile
};

}  // namespace nightshift::ui
