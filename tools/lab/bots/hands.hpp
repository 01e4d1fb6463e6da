// Turns a bot's intentions into inputs, no faster than a person's hands could.
#pragma once

#include <algorithm>
#include <optional>

#include "server/bots/dexterity.hpp"
#include "shared/world/view.hpp"

namespace nightshift::lab {

class Hands {
 public:
  // `direction` is a unit vector on the floor plan, or zero to stand.
  Input act(Ticks now, const Entity& self, glm::vec2 direction, float look_yaw) {
    const bool resuming = !last_ || now - *last_ > bots::longest_view_gap;
    if (resuming) yaw_ = self.yaw;
    const Ticks elapsed = resuming ? Ticks(1) : now - *last_;
    last_ = now;
    yaw_ =
        turn_towards(yaw_, look_yaw, bots::fastest_turn * static_cast<float>(to_seconds(elapsed)));
    return bots::walking({.yaw = yaw_, .pitch = gaze}, direction);
  }

  // Walks straight backwards, while turning to face a point.
  Input back_away(Ticks now, const Entity& self, glm::vec3 from) {
    Input input = act(now, self, {0, 0}, bearing(self.position, from));
    input.forward = -1;
    return input;
  }

 private:
  static constexpr float gaze = -0.12F;  // slightly down, where the tapes are

  float yaw_ = 0;
  std::optional<Ticks> last_;
};

// How far the beam is swung to one side, as a bot searches.
inline float sweep(Ticks now) {
  constexpr float angle = 0.6F;
  constexpr Ticks period{94};
  return angle * sine(2 * pi * seconds_in(now % period) / seconds_in(period));
}

// Matches with a tolerance, because deltas round an entity's position but not an event's.
inline auto is_at(glm::vec3 place) {
  return [place](glm::vec3 point) { return glm::distance(point, place) < 0.001F; };
}

inline glm::vec3 along(glm::vec3 from, glm::vec2 direction, float distance) {
  return from + glm::vec3(direction.x, 0, direction.y) * distance;
}

// The unit vector on the floor plan from one point to another; zero if they are the same.
inline glm::vec2 direction_to(glm::vec3 from, glm::vec3 to) {
  const float distance = flat_distance(from, to);
  return distance > 0 ? flat(to - from) / distance : glm::vec2(0);
}

}  // namespace nightshift::lab
