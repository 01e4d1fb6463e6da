#include "client/modes/night_watch/scene/monitors.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::scene {

void run_monitors(const Frame& frame, Scene& scene) {
  constexpr float range = 8;
  constexpr double rolling_seconds = 2.7;
  constexpr double crossing_seconds = 5;
  const Block* bank = find_kind(frame.level().decor, "monitors");
  if (bank == nullptr || glm::distance(bank->at, scene.camera.eye) > range) return;
  const glm::mat4 shelves =
      glm::scale(glm::rotate(glm::translate(glm::mat4(1), bank->at), bank->yaw + pi, {0, 1, 0}),
                 bank->size / monitor_bank::size);
  const double now = frame.frame_state.seconds;
  const std::size_t haunted =
      static_cast<std::size_t>(now / crossing_seconds) * 5 % monitor_bank::count;
  for (std::size_t index = 0; index < monitor_bank::count; ++index) {
    const glm::vec3 foot = monitor_bank::foot(index);
    const glm::mat4 glass = glm::translate(
        glm::rotate(glm::translate(shelves, foot), monitor_bank::turn(index), {0, 1, 0}),
        {0, 0.05F, 0.012F});
    const auto add = [&](PropKind kind, glm::vec2 place, float size) {
      scene.props.push_back(
          {kind, glm::scale(glm::translate(glass, glm::vec3(place * monitor_bank::screen, 0)),
                            glm::vec3(size))});
    };
    const auto roll =
        static_cast<float>(glm::fract(now / rolling_seconds + 0.37 * static_cast<double>(index)));
    add(PropKind::scan_line, {0, 0.9F - 0.85F * roll}, 0.9F * monitor_bank::screen.x);
    if (index == haunted && reading_of(frame.view(), gauge_kind::movement) != 0)
      add(PropKind::silhouette,
          {0.7F * static_cast<float>(glm::fract(now / crossing_seconds)) - 0.35F, 0.05F},
          0.85F * monitor_bank::screen.y);
  }
}

}  // namespace nightshift::scene
