// How a member of the crew walks, waits, works and talks. A stand-in is no different.
#pragma once

#include <optional>
#include <string>

#include "client/figure/biped.hpp"

namespace nightshift::figure::crew {

// What the game says of them on one frame.
struct Direction {
  biped::Whereabouts whereabouts;
  std::string state;
  std::optional<glm::vec3> watched;  // the eyes that they meet
  bool speaking = false;
  bool examined = false;  // under the UV lamp, for which they hold up their forearms
};

// Make a new one after a teleport or a jump in time.
class Motion {
 public:
  // `look` is a packed Face.
  Motion(std::uint32_t look, const Direction& direction, const FloorHeight& floor);

  // Moves on to a later time. Returns where feet came down on the way.
  std::vector<glm::vec3> advance(const Direction& direction, const FloorHeight& floor);

  Figure figure() const;

 private:
  double own_time() const;
  biped::Posture wanted_posture() const;

  std::uint32_t look_;
  Direction now_;
  biped::Carriage carriage_;
  biped::Posture posture_;  // trails the wanted one
};

// Standing straight at the origin, as for a photograph.
Figure at_attention(std::uint32_t look);

}  // namespace nightshift::figure::crew
