#include "client/modes/funhouse/scene/hiding_face.hpp"

#include "client/figure/noise.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::scene {

figure::grinny::Pose hiding_face(figure::grinny::Pose pose, double seconds) {
  constexpr float bow = 1.05F;  // its fingers are too thin to hide the grin by themselves
  pose.chest.roll += 0.03F * figure::wander(seconds * 17, 70);
  pose.head = {.yaw = pose.head.yaw, .pitch = -bow, .roll = 0.12F};
  pose.jaw = 0;
  const figure::Figure at_origin = figure::grinny::posed({.hips = pose.hips,
                                                          .pelvis = pose.pelvis,
                                                          .chest = pose.chest,
                                                          .neck = pose.neck,
                                                          .head = pose.head});
  for (const std::size_t side : figure::both_sides) {
    const float outwards = figure::outwards(side);
    pose.hands[side] = {
        .wrist = figure::grinny::face_point(at_origin, {-0.2F * outwards, -0.1F, 0.36F}),
        .angles = {.yaw = pose.head.yaw + pi, .pitch = pi + 0.5F * bow, .roll = 0.2F * outwards}};
  }
  return pose;
}

}  // namespace nightshift::scene
