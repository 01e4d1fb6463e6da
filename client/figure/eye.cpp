#include "client/figure/eye.hpp"

#include "client/figure/biped.hpp"
#include "client/figure/trim.hpp"

namespace nightshift::figure::biped {

FigureMesh build_eye(const EyeLook& look, std::size_t side) {
  constexpr glm::vec3 black{0.003F};
  const auto add_zone = [&](FigureMesh& mesh, glm::vec3 axis, float radius, Pair<float> spreads,
                            const Stuff& stuff) {
    const auto ring = [&](float share) {
      const float angle = std::lerp(std::asin(spreads[0]), std::asin(spreads[1]), share);
      return radius * glm::vec2(std::cos(angle), std::sin(angle));
    };
    add_turned(mesh, glm::vec3(0), axis, {ring(0), ring(0.5F), ring(1)}, stuff, look.sides);
  };
  const float pupil_size = 0.5F * look.iris_size;
  FigureMesh ball;
  add_zone(ball, {0, 0, 1}, look.radius, {1, look.iris_size}, {look.white, 0.7F});
  add_zone(ball, {0, 0, 1}, look.radius, {look.iris_size, pupil_size}, {look.iris, 0.7F});
  add_zone(ball, {0, 0, 1}, look.radius, {pupil_size, 0}, {black, 0.5F});

  FigureMesh lid;
  add_zone(lid, {0, 1, 0}, 1.16F * look.radius, {1, 0.985F}, {look.lid * 0.1F});
  add_zone(lid, {0, 1, 0}, 1.16F * look.radius, {0.985F, 0}, {look.lid});

  FigureMesh mesh = on_bone(ball, bone::eye[side]);
  append(mesh, on_bone(lid, bone::lid[side]));
  return mesh;
}

}  // namespace nightshift::figure::biped
