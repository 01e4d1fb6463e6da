// A person's hands on the controls. The bots of every mode turn with these, and so keep to the same
// limits.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "shared/world/body.hpp"
#include "shared/world/geometry.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::bots {

inline constexpr float fastest_turn = 8;  // rad/s

// Limits one tick's input to the turn that a person could make from `yaw` and `pitch`. The input's
// angles must be finite.
inline Input limit_turn(Input input, float yaw, float pitch) {
  constexpr float most = fastest_turn * tick_seconds;
  input.yaw = turn_towards(yaw, input.yaw, most);
  input.pitch = std::clamp(input.pitch, pitch - most, pitch + most);
  return input;
}

class Hands {
 public:
  explicit Hands(float facing = 0, float tilt = 0) : yaw(facing), pitch(tilt) {}

  // As the bot last asked for them.
  float yaw;
  float pitch;

  // Whether the bot has been away from the controls, so that `yaw` may be stale.
  bool is_resuming(Ticks now) const { return !last_ || now - *last_ > longest_view_gap; }

  // Call one of these two with each view. The first turns at full speed. The second also tilts, and
  // slows as it nears its mark.
  void turn(Ticks now, float wanted_yaw) {
    yaw = turn_towards(yaw, wanted_yaw, fastest_turn * seconds_until(now, Ticks(1)));
  }
  void ease(Ticks now, float wanted_yaw, float wanted_pitch) {
    constexpr float easing_seconds = 0.06F;
    const float elapsed = seconds_until(now, Ticks(0));
    const glm::vec2 error(wrap_angle(wanted_yaw - yaw), wanted_pitch - pitch);
    const float angle = glm::length(error);
    if (angle <= 0.001F) return;
    const float share =
        std::min(elapsed * std::min(1 / easing_seconds, fastest_turn / angle), 1.0F);
    yaw = wrap_angle(yaw + error.x * share);
    pitch += error.y * share;
  }

  // Aims `input` as the bot faces, and sets its movement keys so that the body walks along `way` on
  // the floor plan. The bot can therefore walk without turning first.
  Input steer(Input input, glm::vec2 way) const {
    const glm::vec2 ahead = heading(yaw);
    input.yaw = yaw;
    input.pitch = pitch;
    input.forward = glm::dot(way, ahead);
    input.strafe = glm::dot(way, glm::vec2(-ahead.y, ahead.x));
    return input;
  }

 private:
  // A gap between views that is longer than this does not allow a wider turn.
  static constexpr Ticks longest_view_gap{6};

  float seconds_until(Ticks now, Ticks at_first) {
    const std::optional<Ticks> last = std::exchange(last_, now);
    return seconds_in(last ? std::min(now - *last, longest_view_gap) : at_first);
  }

  std::optional<Ticks> last_;
};

}  // namespace nightshift::bots
