// The picture from inside a hideout: the way in and out, the light, and the held breath.
#pragma once

#include "client/modes/overtime/scene/places.hpp"
#include "client/scene/flash_limiter.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

class Hiding {
 public:
  // Call each of these once a frame, in this order.

  // `usual` is the camera that the subject would have in the open.
  Camera camera(const Frame& frame, const Places& places, const Camera& usual);
  // Sets the scene's outlook, and heaps balls round a camera in a ball pit.
  void dress(const Frame& frame, const Places& places, Scene& scene) const;
  // Lets the eyes get used to the dark, and darkens the edges as the breath runs out.
  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene);

 private:
  EntityId hideout_ = EntityId::none;  // that the camera is in, or is going into
  EntityId subject_ = EntityId::none;
  Camera shown_;
  Camera left_;        // where the glide began
  float glided_ = 1;   // from 0 to 1
  float strain_ = 0;   // of the held breath, from 0 to 1
  float adapted_ = 0;  // 1 once the eyes are used to the dark
  glm::vec3 glow_at_{0};
  Flasher glow_;
  Flasher breath_;
};

}  // namespace nightshift::scene
