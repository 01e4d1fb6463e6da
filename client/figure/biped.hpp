// The two-legged skeleton that the cast and the crew share, and its walking animation.
#pragma once

#include "client/figure/figure.hpp"
#include "client/figure/gait.hpp"

namespace nightshift::figure::biped {

namespace bone {
inline constexpr Bone pelvis = 0;
inline constexpr Bone chest = 1;
inline constexpr Bone head = 2;
inline constexpr Bone jaw = 3;
inline constexpr Pair<Bone> eye{4, 5};
inline constexpr Pair<Bone> lid{6, 7};
inline constexpr Pair<Bone> upper_arm{8, 9};
inline constexpr Pair<Bone> forearm{10, 11};
inline constexpr Pair<Bone> hand{12, 13};
inline constexpr Pair<Bone> thigh{14, 15};
inline constexpr Pair<Bone> shin{16, 17};
inline constexpr Pair<Bone> foot{18, 19};
inline constexpr Bone first_spare = 20;
}  // namespace bone

// A body's joint positions at rest. Paired joints are given for the right side.
struct Build {
  glm::vec3 hips{0};
  glm::vec3 neck{0};
  glm::vec3 jaw_hinge{0};
  glm::vec3 eye{0};
  Limb arm;
  Limb leg;
  float elbow_spread = 0.35F;  // how far the elbows are held out from the sides
};

// The pose of everything above the legs, in the figure's own space.
struct Posture {
  glm::vec3 shift{0};  // of the hips
  Angles pelvis;
  Angles chest;        // relative to the pelvis
  Angles head;         // relative to the figure, so the gaze holds whatever the body does
  Angles eyes;         // relative to the head
  float jaw = 0;       // radians open
  float jaw_drop = 0;  // metres out of its joint
  Pair<float> lids{};  // from 0, staring, to 1, shut
  // Each wrist's offset from its shoulder, with x outwards.
  Pair<glm::vec3> wrists{{{0.05F, -0.6F, -0.04F}, {0.05F, -0.6F, -0.04F}}};
};

Posture mix(const Posture& from, const Posture& to, float share);

// A body's position and yaw on one frame, as the game reports them.
struct Whereabouts {
  double seconds = 0;
  glm::vec3 position{0};
  float yaw = 0;
};

// The yaw and pitch of a point, relative to the way a body faces.
Angles angles_to(const Whereabouts& body, float eye_height, glm::vec3 point);

// Animates the legs to follow a body's position, and smooths the body's turns.
class Carriage {
 public:
  Carriage(const Stride& stride, const Whereabouts& start, const FloorHeight& floor);

  // Advances to a later time. Returns the positions of any footfalls since the last call.
  std::vector<glm::vec3> advance(const Whereabouts& next, const FloorHeight& floor);

  // The smoothed position, whose yaw and height lag behind the game's.
  const Whereabouts& whereabouts() const { return shown_; }
  float pace() const;  // from 0, standing, to 1, walking
  float step() const;  // about 1 with the right foot ahead, and -1 with the left

  // The spare bones are given the chest's transform.
  Figure posed(const Build& build, const Posture& posture) const;

 private:
  Gait gait_;
  Whereabouts shown_;
};

}  // namespace nightshift::figure::biped
