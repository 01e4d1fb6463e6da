// Builds Funhouse's part of the scene: the doors, the lights, and the photograph that ends a round.
#pragma once

#include "client/modes/funhouse/scene/maze_lights.hpp"
#include "client/modes/funhouse/scene/maze_things.hpp"
#include "client/scene/mode_scene.hpp"

namespace nightshift::scene {

class MazeBuilder final : public ModeScene {
 public:
  Mood mood(const Frame& frame, Mood usual) const override;
  Camera camera(const Frame& frame, const Camera& usual) override;
  // Gives the scene its maze. For a print, it replaces the camera and the figures too.
  void dress(const Frame& frame, const BodyAnimator& bodies, Scene& scene) override;
  std::optional<Cue> cue_for(const Event& event, const Frame& frame) const override;
  void light(const Frame& frame, FlashLimiter& limiter, Scene& scene) override;

 private:
  MazeLights lights_;
  MazeHands hands_;
  float developed_ = 0;
};

extern const BodyStyle maze_bodies;

}  // namespace nightshift::scene
