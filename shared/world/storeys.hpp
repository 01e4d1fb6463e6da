// A level as every map shows it from above: its storeys, and what each block is to someone who
// stands on one. The player's map, the spectators' maps and the report all read a level this way.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::inline world {

enum class Relief : std::uint8_t {
  unseen,
  below,  // on a lower storey
  floor,
  platform,  // a step, a stage or the like
  ramp,
  furniture,  // stops bodies, but not sight
  wall,
  door,
};

class Storeys {
 public:
  static constexpr std::size_t most = 16;

  Storeys() = default;  // one, at height 0
  // The storeys are the floors of the level's rooms. With no rooms, they are the tops of its broad,
  // flat blocks.
  explicit Storeys(const Level& level);

  // Lowest first. There is at least one.
  const std::vector<float>& heights() const { return heights_; }
  std::size_t size() const { return heights_.size(); }

  // Someone on a ramp changes storey just short of its top.
  std::size_t storey_of(glm::vec3 point) const;
  Relief relief(const Block& block, std::size_t storey) const;

 private:
  std::vector<float> heights_{0};
};

// The corners of a block on the floor plan, in turn round it.
std::array<glm::vec2, 4> footprint(const Block& block);

struct Bounds {
  glm::vec2 north_west{0};
  glm::vec2 south_east{0};

  glm::vec2 middle() const { return (north_west + south_east) / 2.0F; }
  glm::vec2 extent() const { return south_east - north_west; }
};

// The box round all of a level's blocks. It is at least a metre each way.
Bounds bounds_of(const Level& level);

}  // namespace nightshift::inline world
