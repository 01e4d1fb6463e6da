#include "client/figure/glove.hpp"

#include "client/figure/clay.hpp"
#include "client/figure/trim.hpp"

namespace nightshift::watchman {

FigureMesh build_glove(std::size_t side) {
  constexpr glm::vec3 leather{0.075F, 0.042F, 0.024F};
  constexpr glm::vec3 shirt{0.1F, 0.095F, 0.07F};
  const auto knot = [&](glm::vec3 at, float radius) { return Knot{on_side(at, side), radius}; };
  const Knot wrist = knot({0.04F, -0.06F, 0.12F}, 0.046F);

  Clay hand;
  hand.add({{0, -0.03F, 0.015F}, {0.075F, 0.032F, 0.075F}}, leather);
  hand.add(rod(knot({0.01F, -0.035F, 0.04F}, 0.036F), wrist), leather);
  const auto add_finger = [&](glm::vec3 root, glm::vec3 joint, glm::vec3 tip, float radius) {
    hand.add(rod(knot(root, radius), knot(joint, radius)), leather, 0.008F);
    hand.add(rod(knot(joint, radius), knot(tip, 0.85F * radius)), leather, 0.004F);
  };
  for (const float z : {-0.05F, -0.012F, 0.026F, 0.062F}) {
    add_finger({-0.04F, -0.03F, z}, {-0.1F, -0.012F, z - 0.01F},
               {-0.105F, 0.05F - 0.3F * z, z - 0.01F}, 0.017F);
  }
  add_finger({0.05F, -0.035F, 0.05F}, {0.1F, 0, 0.025F}, {0.095F, 0.06F, 0}, 0.022F);

  FigureMesh mesh = hand.mesh(0.009F);
  add_cord(mesh,
           {wrist, knot({0.045F, -0.075F, 0.135F}, 0.06F), knot({0.12F, -0.25F, 0.27F}, 0.075F),
            knot({0.2F, -0.5F, 0.4F}, 0.08F)},
           {shirt}, 10);
  return mesh;
}

}  // namespace nightshift::watchman
