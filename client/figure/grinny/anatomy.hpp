// Grinny's bones, and where its joints are at rest. The mesh and the poses both follow them.
#pragma once

#include "client/figure/skeleton.hpp"

namespace nightshift::figure::grinny {

namespace bone {
inline constexpr Bone pelvis = 0;
inline constexpr Bone chest = 1;
inline constexpr Bone neck = 2;
inline constexpr Bone head = 3;
inline constexpr Bone jaw = 4;
inline constexpr Bone ear = 5;  // the hanging half of the long ear
inline constexpr Pair<Bone> pupil{6, 7};
inline constexpr Pair<Bone> upper_arm{8, 9};
inline constexpr Pair<Bone> forearm{10, 11};
inline constexpr Pair<Bone> hand{12, 13};
inline constexpr Pair<Bone> fingers{14, 15};
inline constexpr Pair<Bone> fingertips{16, 17};
inline constexpr Pair<Bone> thigh{18, 19};
inline constexpr Pair<Bone> shin{20, 21};
inline constexpr Pair<Bone> foot{22, 23};
}  // namespace bone

// The spine rises to a hump, and the head hangs in front of it.
inline constexpr glm::vec3 hips{0, 1.08F, 0.42F};
inline constexpr glm::vec3 waist{0, 1.38F, 0.48F};
inline constexpr glm::vec3 neck_root{0, 1.99F, 0};
inline constexpr glm::vec3 neck_end{0, 1.76F, -0.24F};

// These are given for the right side.
inline constexpr Limb arm{{0.36F, 2.04F, 0.02F}, {0.58F, 1.31F, 0.2F}, {0.52F, 0.55F, -0.1F}};
inline constexpr Limb leg{{0.1F, 1.06F, 0.42F}, {0.2F, 0.66F, -0.04F}, {0.17F, 0.09F, 0.28F}};
inline constexpr glm::vec3 knuckles{0.52F, 0.41F, -0.12F};
inline constexpr glm::vec3 finger_joints{0.52F, 0.23F, -0.14F};
inline constexpr float hand_length = 0.51F;

// The head is modelled in face space, as one sees it from the front: x to the onlooker's right and
// z towards them.
inline constexpr glm::vec3 head_middle{0, 1.72F, -0.31F};

inline glm::vec3 from_face(glm::vec3 point) { return head_middle + point * glm::vec3(-1, 1, -1); }

namespace face {
inline constexpr glm::vec3 jaw_hinge{0, 0.03F, -0.08F};
inline constexpr glm::vec3 ear_fold{-0.25F, 0.56F, -0.02F};
inline constexpr glm::vec3 grin{0, -0.14F, 0.33F};  // between the front teeth
inline constexpr Pair<glm::vec3> pupils{{{0.124F, 0.142F, 0.15F}, {-0.122F, 0.15F, 0.15F}}};
inline constexpr float pupil_radius = 0.0055F;
}  // namespace face

}  // namespace nightshift::figure::grinny
