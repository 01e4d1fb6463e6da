#include "client/scene/clocks.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace nightshift::scene {

void set_clocks(const Level& level, int time, Scene& scene) {
  constexpr float legible_range = 12;
  struct Hand {
    int period;  // seconds
    float length;
    float width;
  };
  constexpr std::array<Hand, 3> hands{
      {{43200, 0.24F, 0.55F}, {3600, 0.36F, 0.38F}, {60, 0.38F, 0.14F}}};
  for (const Block& clock : level.decor) {
    if (clock.kind != "clock" || glm::distance(clock.at, scene.camera.eye) > legible_range)
      continue;
    glm::mat4 dial = glm::rotate(glm::translate(glm::mat4(1), clock.at), clock.yaw + pi, {0, 1, 0});
    dial = glm::translate(dial, {0, clock.size.y / 2, clock.size.z / 2 + 0.006F});
    for (const auto& [period, length, width] : hands) {
      const float turn = 2 * pi * static_cast<float>(time % period) / static_cast<float>(period);
      scene.props.push_back(
          {PropKind::clock_hand, glm::scale(glm::rotate(dial, -turn, {0, 0, 1}),
                                            clock.size.y * glm::vec3(width, length, 0.2F))});
    }
  }
}

}  // namespace nightshift::scene
