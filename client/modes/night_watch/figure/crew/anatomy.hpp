// The crew's joint positions at rest. All have the same height, so that height identifies nobody.
#pragma once

#include "client/figure/biped.hpp"

namespace nightshift::figure::crew {

namespace bone {
using namespace biped::bone;
inline constexpr Bone innards = first_spare;     // what climbs out of a stand-in's collar
inline constexpr Bone talons = first_spare + 1;  // the last joints of its fingers
}  // namespace bone

// The head is modelled at life size about this point, then enlarged to be recognisable on tape.
inline constexpr glm::vec3 head_middle{0, 1.62F, -0.012F};
inline constexpr float head_scale = 1.22F;
inline constexpr glm::vec3 eye_in_head{0.033F, 0.008F, 0.069F};

inline constexpr biped::Build build{
    .hips = {0, 0.93F, 0},
    .neck = {0, 1.51F, 0.01F},
    .jaw_hinge = {0, 1.595F, 0.01F},
    .eye = {eye_in_head.x * head_scale, head_middle.y + eye_in_head.y* head_scale,
            head_middle.z - eye_in_head.z* head_scale},
    .arm = {{0.185F, 1.355F, 0}, {0.235F, 1.09F, 0.04F}, {0.26F, 0.83F, 0}},
    .leg = {{0.09F, 0.9F, 0}, {0.1F, 0.49F, -0.035F}, {0.1F, 0.08F, 0}},
    .elbow_spread = -0.02F};

}  // namespace nightshift::figure::crew
