// Eases the player's camera and lamp onto whoever they are questioning, and back.
#pragma once

#include "client/scene/frame.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

// Null unless an inspection or a conversation is open.
const Entity* interviewee(const View& view);

class CloseUp {
 public:
  void advance(const Frame& frame);

  // From the waist up, in the middle third of the picture. The eye stays where it is.
  Camera framed(Camera camera) const;
  Beam aimed(Beam beam) const;

 private:
  float share_ = 0;      // 1 when the move is complete
  glm::vec3 target_{0};  // the point that the close-up centres on
};

}  // namespace nightshift::scene
