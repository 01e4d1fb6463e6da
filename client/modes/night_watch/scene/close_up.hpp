// Eases the player's camera and lamp onto whoever they are questioning, judging or tending, and
// back.
#pragma once

#include "client/scene/frame.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

// Null unless an inspection or a conversation is open.
const Entity* interviewee(const View& view);

class CloseUp {
 public:
  void advance(const Frame& frame);

  // A visitor is shown from the waist up, in the middle third of the picture. The eye stays where
  // it is.
  Camera framed(Camera camera) const;
  Beam aimed(Beam beam) const;

 private:
  struct Focus {
    glm::vec3 point{0};
    float width = 0;  // metres across the picture, at that point
  };

  std::optional<Focus> focus_in(const Frame& frame);

  float share_ = 0;  // 1 when the move is complete
  Focus focus_;
  std::optional<Entity> judge_;  // the player as they left the desk, until they move or look away
};

}  // namespace nightshift::scene
