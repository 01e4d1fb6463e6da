// How a member of the cast moves: its act, its heart, and a head that follows a little too late.
#pragma once

#include <optional>
#include <string>

#include "client/modes/night_watch/figure/cast/manners.hpp"

namespace nightshift::figure::cast {

// What the game says of it on one frame.
struct Direction {
  biped::Whereabouts whereabouts;
  std::string state;
  std::optional<glm::vec3> watched;  // the eyes that it turns to
};

// Make a new one after a teleport or a jump in time.
class Motion {
 public:
  Motion(Species species, const Direction& direction, const FloorHeight& floor);

  // Moves on to a later time. Returns where feet came down on the way.
  std::vector<glm::vec3> advance(const Direction& direction, const FloorHeight& floor);

  // The member and, in a rage, the grin that comes through it.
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
  biped::Posture former_;    // as it was when its state last changed
  float settled_ = 1;        // from 0, at that change, to 1
  float possession_;         // 1 with the grin right through
};

}  // namespace nightshift::figure::cast
