// A player's action: one choice for each control. The first choice is always to do nothing.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/bots/hands.hpp"

namespace nightshift::gym {

using Action = std::span<const std::uint8_t>;

struct Choice {
  std::string_view name;
  float value = 0;
};

inline std::vector<std::string> names_of(std::span<const Choice> choices) {
  std::vector<std::string> names(choices.size());
  std::ranges::transform(choices, names.begin(), &Choice::name);
  return names;
}

struct Control {
  std::string_view name;
  std::span<const Choice> choices;
  // In this input, `yaw` is a rate of turn in radians a second.
  void (*apply)(Input&, float value);
};

// The controls that the modes share.
namespace control {

inline constexpr auto walk_choices =
    std::to_array<Choice>({{"none"}, {"forward", 1}, {"back", -1}, {"slow", 0.5F}});
inline constexpr auto strafe_choices =
    std::to_array<Choice>({{"none"}, {"left", -1}, {"right", 1}});
inline constexpr auto turn_choices = std::to_array<Choice>({{"none"},
                                                            {"left_slow", 1},
                                                            {"right_slow", -1},
                                                            {"left", 3},
                                                            {"right", -3},
                                                            {"left_fast", bots::fastest_turn},
                                                            {"right_fast", -bots::fastest_turn}});
inline constexpr auto tilt_choices =
    std::to_array<Choice>({{"level"}, {"down", -0.4F}, {"up", 0.4F}});
inline constexpr auto light_choices = std::to_array<Choice>({{"on", 1}, {"off"}});
inline constexpr auto button_choices = std::to_array<Choice>({{"released"}, {"held", 1}});

template <float Input::* Axis>
void set_axis(Input& input, float value) {
  input.*Axis = value;
}

template <bool Input::* Button>
void set_button(Input& input, float value) {
  input.*Button = value > 0;
}

inline constexpr Control walk{"walk", walk_choices, set_axis<&Input::forward>};
inline constexpr Control strafe{"strafe", strafe_choices, set_axis<&Input::strafe>};
inline constexpr Control turn{"turn", turn_choices, set_axis<&Input::yaw>};
inline constexpr Control tilt{"tilt", tilt_choices, set_axis<&Input::pitch>};
inline constexpr Control light{"light", light_choices, set_button<&Input::light>};
inline constexpr Control use{"use", button_choices, set_button<&Input::use>};

}  // namespace control

// Turns an action into the input for each tick of its step.
class Steering {
 public:
  Steering(std::span<const Control> controls, Action action, float yaw) {
    for (std::size_t index = 0; index < controls.size(); ++index)
      controls[index].apply(input_, controls[index].choices[action[index]].value);
    turn_ = std::exchange(input_.yaw, yaw) * tick_seconds;
  }

  const Input& next() {
    input_.yaw = wrap_angle(input_.yaw + turn_);
    return input_;
  }

 private:
  Input input_;
  float turn_;
};

}  // namespace nightshift::gym
