// A pose of Grinny's body, and its conversion to bone transforms.
#pragma once

#include "client/figure/figure.hpp"
#include "client/figure/grinny/anatomy.hpp"

namespace nightshift::figure::grinny {

struct Hand {
  glm::vec3 wrist{0};
  Angles angles;   // at zero, the fingers hang down and the palm faces back
  float curl = 0;  // from 0, splayed, to 1, a claw
};

struct Foot {
  glm::vec3 ankle{0};
  Angles angles;
};

// All but the first three members are in the figure's own space. The default is the mesh at rest.
struct Pose {
  glm::vec3 position{0};
  float yaw = 0;
  float scale = 1;

  glm::vec3 hips = grinny::hips;
  Angles pelvis;
  Angles chest;   // relative to the pelvis
  Angles neck;    // relative to the chest
  Angles head;    // relative to the figure, so the gaze holds whatever the body does
  float jaw = 0;  // from 0, a clenched grin, to 1, unhinged
  Angles ear;
  float pupil_size = 1;
  Pair<Hand> hands{{{.wrist = on_side(arm.tip, 0)}, {.wrist = arm.tip}}};
  Pair<Foot> feet{{{.ankle = on_side(leg.tip, 0)}, {.ankle = leg.tip}}};
};

// Interpolates between two poses. The result stands where `from` does.
Pose mix(const Pose& from, const Pose& to, float share);

Figure posed(const Pose& pose);

// Where a point of face space is in the world.
glm::vec3 face_point(const Figure& figure, glm::vec3 point);

}  // namespace nightshift::figure::grinny
