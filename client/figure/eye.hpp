// An eyeball that turns, under a lid that blinks.
#pragma once

#include "client/figure/figure.hpp"

namespace nightshift::figure::biped {

struct EyeLook {
  float radius = 0;
  glm::vec3 white{0};
  glm::vec3 iris{0};
  float iris_size = 0;  // as a share of the radius
  glm::vec3 lid{0};
  int sides = 0;
};

// The eyeball and lid, each bound to its bone. The origin is the eye's centre and z is the front.
FigureMesh build_eye(const EyeLook& look, std::size_t side);

}  // namespace nightshift::figure::biped
