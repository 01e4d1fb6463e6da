// Animates a player's body, camera and flashlight hand from the positions that the game gives.
#pragma once

#include "client/figure/watchman.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

class Walker {
 public:
  explicit Walker(const Entity& player);

  // Adds the sounds of footfalls and of the flashlight's switch.
  void advance(const Entity& player, const Frame& frame, std::vector<Cue>& cues);

  // The first-person camera. It faces exactly where the player does, apart from a slight sway.
  Camera camera(const Frame& frame) const;

  // From the hand, as the player sees it.
  Beam beam(const Frame& frame) const;

  // In the other hand, at the corner of the player's own picture.
  Prop tape_in_hand(const Frame& frame, const Camera& camera) const;

  // The transform of an item held at a lower corner of the first-person picture. With `raised` at
  // 0, the item is out of view.
  glm::mat4 hand_in_view(std::size_t side, float raised, const Frame& frame,
                         const Camera& camera) const;

  figure::watchman::Pose pose() const;

  // Whether the UV lamp is shining. It changes the whole picture, so it relights only after a short
  // delay.
  bool ultraviolet() const { return ultraviolet_; }

 private:
  Entity player_;
  float steps_ = 0.5F;  // from 0 to 2; a foot lands on each whole number
  // These values are smoothed, so each lags its target.
  float level_;
  glm::vec3 travel_{0};  // 1 long at full speed
  float aim_yaw_;
  float aim_pitch_;
  float raised_;     // 1 with a tape held up
  float stoop_ = 0;  // 1 while creeping
  bool ultraviolet_;
  float resting_for_ = 0;  // real seconds until the UV lamp can relight
};

}  // namespace nightshift::scene
