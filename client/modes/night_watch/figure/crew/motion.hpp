// The crew's animation: walking, waiting, working and talking.
#pragma once

#include <optional>
#include <string>

#include "client/figure/biped.hpp"

namespace nightshift::figure::crew {

// States that only footage gives them.
inline constexpr std::string_view waving = "waving";
inline constexpr std::string_view cheering = "cheering";
inline constexpr std::string_view hands_up = "hands_up";

// The game's input to a crew member's animation on one frame.
struct Direction {
  biped::Whereabouts whereabouts;
  std::string state;
  std::optional<glm::vec3> watched;  // the eyes that they meet
  bool speaking = false;
  bool examined = false;  // under the UV lamp, for which they hold up their forearms
  std::string pose;       // as in the entity
  float undone = 0;       // how far a stand-in has come apart, from 0 to 1
};

// Construct a new Motion after a teleport or a jump in time.
class Motion {
 public:
  // `look` is a packed Face.
  Motion(std::uint32_t look, const Direction& direction, const FloorHeight& floor);

  // Advances to a later time. Returns the positions of any footfalls since the last call.
  std::vector<glm::vec3> advance(const Direction& direction, const FloorHeight& floor);

  // The body first, and then whatever has come out of it.
  std::vector<Figure> figures() const;

 private:
  double own_time() const;
  biped::Posture wanted_posture() const;

  std::uint32_t look_;
  Direction now_;
  biped::Carriage carriage_;
  biped::Posture posture_;  // smoothed towards `wanted_posture()`
};

// Standing straight at the origin, as for a photograph.
Figure at_attention(std::uint32_t look);

}  // namespace nightshift::figure::crew
