// The cast's animation: the act, the heart, and a head that follows a little too late.
#pragma once

#include <optional>
#include <string>

#include "client/modes/night_watch/figure/cast/manners.hpp"

namespace nightshift::figure::cast {

// The game's input to a member's animation on one frame.
struct Direction {
  biped::Whereabouts whereabouts;
  std::string state;
  std::optional<glm::vec3> watched;  // the eyes that it turns to
  bool speaking = false;
};

// Construct a new Motion after a teleport or a jump in time.
class Motion {
 public:
  Motion(Species species, const Direction& direction, const FloorHeight& floor);

  // Advances to a later time. Returns the positions of any footfalls since the last call.
  std::vector<glm::vec3> advance(const Direction& direction, const FloorHeight& floor);

  // Adds the member's figure and, in a rage, the grin that comes through its face.
  void add_figures(std::vector<Figure>& figures) const;

 private:
  Angles wanted_gaze() const;
  void turn_neck(float dt);
  biped::Posture posture() const;
  void work_eyes(Figure& figure) const;
  void work_heart(Figure& figure) const;
  Figure grin(const Figure& host) const;

  Species species_;
  Direction now_;
  biped::Carriage carriage_;
  Angles gaze_;
  float neglected_for_ = 0;  // seconds since the gaze was last where it should be
  biped::Posture former_;    // the posture when the state last changed
  float settled_ = 1;        // the blend from `former_`: 0 at the change, rising to 1
  float possession_;         // 1 when the grin has come fully through
};

}  // namespace nightshift::figure::cast
