// The state of a walking body: a member of the cast or of the crew.
#pragma once

#include "shared/world/ways.hpp"

namespace nightshift::night_watch {

enum class Leg : std::uint8_t { none, ways, last };

// A body that the rules move along the building's ways.
struct Walker {
  glm::vec3 position{0};
  float yaw = 0;
  std::uint32_t room = 0;
  std::uint32_t teleports = 0;
  Leg leg = Leg::none;
  Waypoint next{};
  Waypoint last{};
  glm::vec3 goal{0};

  bool walks() const { return leg != Leg::none; }

  static void fields(auto& self, auto& visit) {
    visit("position", self.position);
    visit("yaw", self.yaw);
    visit("room", self.room);
    visit("teleports", self.teleports);
    visit("leg", self.leg);
    visit("next", self.next);
    visit("last", self.last);
    visit("goal", self.goal);
  }
};

}  // namespace nightshift::night_watch
