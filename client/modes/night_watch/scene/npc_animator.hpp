// Keeps the motion of the animatronics and the crew from frame to frame, and poses them.
#pragma once

#include <map>

#include "client/modes/night_watch/figure/cast/motion.hpp"
#include "client/modes/night_watch/figure/crew/motion.hpp"
#include "client/scene/frame.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

class NpcAnimator {
 public:
  // Adds their figures to the scene, and their footfalls to its cues. It needs the scene's camera.
  // `ultraviolet` is whether the subject's UV lamp is shining.
  void play(const Frame& frame, bool ultraviolet, Scene& scene);

 private:
  template <typename Motion>
  struct Actor {
    Motion motion;
    Entity entity;  // as it was on the previous frame
  };

  void play_member(const Entity& member, const Frame& frame, Scene& scene);
  void play_worker(const Entity& worker, const Frame& frame, bool ultraviolet, Scene& scene);

  std::map<EntityId, Actor<figure::cast::Motion>> members_;
  std::map<EntityId, Actor<figure::crew::Motion>> workers_;
};

}  // namespace nightshift::scene
