// The player's hands: they grip what is carried, turn the key in a keyhole, and tip the feed.
#pragma once

#include "client/figure/skeleton.hpp"
#include "client/scene/body_animator.hpp"

namespace nightshift::scene {

class Hands {
 public:
  // Adds to the scene's props and figures. It needs the scene's camera.
  void show(const Frame& frame, const BodyAnimator& bodies, Scene& scene);

 private:
  struct Reach {
    float share = 0;    // 1 once the thing is at its work
    glm::mat4 work{1};  // where it is then
  };

  figure::Pair<Reach> reaches_;
};

}  // namespace nightshift::scene
