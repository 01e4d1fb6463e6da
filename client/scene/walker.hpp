// How a player's body and flashlight hand move between the plain positions that the game gives.
#pragma once

#include "client/figure/watchman.hpp"
#include "client/scene/frame.hpp"

namespace nightshift::scene {

class Walker {
 public:
  explicit Walker(const Entity& player);

  // Adds the sounds of footfalls and of the flashlight's switch.
  void advance(const Entity& player, const Frame& frame, std::vector<Cue>& cues);

  // Through the player's eyes. It faces exactly where they do, but for a sway of its own.
  Camera camera(const Frame& frame) const;

  // From the hand, as the player sees it.
  Beam beam(const Frame& frame) const;

  // In the other hand, at the corner of the player's own picture.
  Prop tape_in_hand(const Frame& frame, const Camera& camera) const;

  // The place of a thing that is held at a lower corner of that picture. At 0, `raised` hides it.
  glm::mat4 hand_in_view(std::size_t side, float raised, const Frame& frame,
                         const Camera& camera) const;

  figure::watchman::Pose pose() const;

  // The UV lamp changes the whole picture, so it strikes again only after a rest.
  bool ultraviolet() const { return ultraviolet_; }

 private:
  Entity player_;
  float steps_ = 0.5F;  // from 0 to 2; a foot lands on each whole number
  // Each of these trails what it follows.
  float level_;
  glm::vec3 travel_{0};  // 1 long at full speed
  float aim_yaw_;
  float aim_pitch_;
  float raised_;  // 1 with a tape held up
  bool ultraviolet_;
  float resting_for_ = 0;  // real seconds more, before the UV lamp can strike
};

}  // namespace nightshift::scene
