// The interface through which a mode adds to a scene. The base class adds only carried tapes and
// the sounds of the mode's events.
#pragma once

#include "client/scene/body_animator.hpp"
#include "client/scene/flash_limiter.hpp"

namespace nightshift::scene {

class ModeScene {
 public:
  virtual ~ModeScene() = default;

  // These are called once a frame, in this order.

  virtual Mood mood(const Frame& /*frame*/, Mood usual) const { return usual; }
  virtual Camera camera(const Frame& /*frame*/, const Camera& usual) { return usual; }

  // Adds the mode's figures, props and ambience. The default adds the tapes that players carry.
  virtual void dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) {
    scene.props = bodies.props(frame, scene.camera);
  }

  // Called for each new event that the viewer can hear and that has no shared sound.
  virtual std::optional<Cue> cue_for(const Event& event, const Frame& frame) const;

  // For the viewer's own flashlight.
  virtual Beam aim(const Beam& usual) const { return usual; }

  // Adds the mode's lights: after the flashlights, and before the level's lamps. A scene with a
  // `mode_part` has neither of those.
  virtual void light(const Frame& /*frame*/, FlashLimiter& /*limiter*/, Scene& /*scene*/) {}
};

}  // namespace nightshift::scene
