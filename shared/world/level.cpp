#include "shared/world/level.hpp"

#include <glm/common.hpp>
#include <limits>

namespace nightshift::inline world {

std::size_t room_at(const std::vector<Room>& rooms, glm::vec3 feet) {
  const glm::vec3 knee = feet + glm::vec3(0, 0.5F, 0);  // clear of the ceiling of the room below
  std::size_t nearest = 0;
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < rooms.size() && least > 0; ++index) {
    const glm::vec3 gap = knee - glm::clamp(knee, rooms[index].low, rooms[index].high);
    if (const float distance = glm::dot(gap, gap); distance < least) {
      least = distance;
      nearest = index;
    }
  }
  return nearest;
}

}  // namespace nightshift::inline world
