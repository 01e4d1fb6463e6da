// The sounds that go on in Funhouse: the air, the listener's lamp, and the hinges that they can
// see.
#pragma once

#include <map>

#include "client/audio/orders.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::audio {

class MirrorHall {
 public:
  // The scene's ambience must have a maze.
  void listen(float dt, const Scene& scene, Orders& orders);

 private:
  struct Hinge {
    glm::vec3 position{0};
    float swing = 0;  // from 0, shut, to 1
    float speed = 0;  // swings a second, smoothed
  };

  void order_hinges(float dt, const Scene& scene, Orders& orders);

  std::map<EntityId, Hinge> hinges_;  // as they were on the last frame
};

}  // namespace nightshift::audio
