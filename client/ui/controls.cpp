#include "client/ui/controls.hpp"

#include <algorithm>
#include <cmath>

#include "client/ui/menu_keys.hpp"
#include "shared/world/ticks.hpp"

namespace nightshift::ui {
namespace {

// Input is sampled once a tick, so a tap that is shorter than this could fall between two.
constexpr double shortest_tap = 2.0 / ticks_per_second;
// Looking up and down by key or stick is slower than turning: it has less far to go.
constexpr float pitch_share = 0.6F;
constexpr double double_click_seconds = 0.35;
constexpr float creeping_pace = 0.5F;  // of the full speed; it makes no sound

glm::vec2 unless_withheld(glm::vec2 stick, bool& withheld) {
  withheld = withheld && stick != glm::vec2(0);
  return withheld ? glm::vec2(0) : stick;
}

}  // namespace

void Controls::equip(double dt, Kit kit, bool ready) {
  kit_ = kit;
  ready_seconds_ = ready ? ready_seconds_ + dt : 0;
  input_.shove = input_.flash = input_.throw_ball = false;
}

void Controls::press(platform::Key key, const Bindings& bindings) {
  withheld_.set(key, false);
  const bool fires = bindings.does(key, Action::flash) && ready_seconds_ > double_click_seconds;
  input_.throw_ball |= fires && kit_ == Kit::flashlight_and_balls;
  if (kit_ == Kit::camera) {
    input_.shove |= bindings.does(key, Action::shove);
    input_.flash |= fires;
  } else if (bindings.does(key, Action::flashlight)) {
    input_.light = !input_.light;
  }
  for (std::size_t i = 0; i < actions.size(); ++i) {
    if (bindings.does(key, actions[i].action)) taps_[i] = shortest_tap;
  }
}

void Controls::withhold_all(const platform::Devices& devices, const Bindings& bindings) {
  withheld_ = devices.held;
  for (const Action walk : {Action::forward, Action::back, Action::left, Action::right}) {
    for (const platform::Key key : bindings.keys(walk)) {
      if (!works_a_screen(key)) withheld_.set(key, false);
    }
  }
  move_stick_withheld_ = devices.move_stick != glm::vec2(0);
  look_stick_withheld_ = devices.look_stick != glm::vec2(0);
}

void Controls::steer(double dt, const platform::Devices& devices, const Settings& settings) {
  withheld_.keep_only(devices.held);
  const glm::vec2 move_stick = unless_withheld(devices.move_stick, move_stick_withheld_);
  const glm::vec2 look_stick = unless_withheld(devices.look_stick, look_stick_withheld_);
  const auto amount = [&](Action action) {
    const bool held = std::ranges::any_of(settings.bindings.keys(action), [&](platform::Key key) {
      return devices.held.has(key) && !withheld_.has(key);
    });
    return held || taps_[static_cast<std::size_t>(action)] > 0 ? 1.0F : 0.0F;
  };
  const auto axis = [&](Action more, Action less) { return amount(more) - amount(less); };

  input_.forward = std::clamp(axis(Action::forward, Action::back) - move_stick.y, -1.F, 1.F);
  input_.strafe = std::clamp(axis(Action::right, Action::left) + move_stick.x, -1.F, 1.F);
  creeping_ = kit_ != Kit::flashlight && amount(Action::creep) > 0;
  if (creeping_) {
    const float pace = creeping_pace / std::max(std::hypot(input_.forward, input_.strafe), 1.0F);
    input_.forward *= pace;
    input_.strafe *= pace;
  }
  input_.use = amount(Action::use) > 0;
  input_.hold_breath = kit_ == Kit::flashlight_and_balls && amount(Action::shove) > 0;

  // Right and down, in radians. Squaring the stick's tilt leaves room for fine aim.
  const glm::vec2 full_turn =
      from_degrees(settings.turn_speed) * static_cast<float>(dt) * glm::vec2(1, pitch_share);
  glm::vec2 turn = devices.travel * radians_per_mouse_count * settings.mouse_sensitivity +
                   look_stick * glm::length(look_stick) * full_turn;
  if (settings.invert_look) turn.y = -turn.y;
  turn += full_turn * glm::vec2(axis(Action::turn_right, Action::turn_left),
                                axis(Action::look_down, Action::look_up));
  if (turn.x != 0) input_.yaw = wrap_angle(input_.yaw - turn.x);
  const auto [middle, reach, lowest, highest] = outlook_.value_or(scene::Outlook());
  input_.pitch = std::clamp(input_.pitch - turn.y, lowest, highest);
  if (outlook_) input_.yaw = turn_towards(middle, input_.yaw, reach);

  for (double& tap : taps_) tap = std::max(tap - dt, 0.0);
}

void Controls::rest() {
  input_.forward = 0;
  input_.strafe = 0;
  input_.use = input_.shove = input_.flash = input_.throw_ball = input_.hold_breath = false;
  creeping_ = false;
  taps_ = {};
}

void Controls::confine(const std::optional<scene::Outlook>& outlook) {
  if (outlook && !outlook_) adopt(outlook->reach < pi ? outlook->yaw : input_.yaw, 0, input_.light);
  outlook_ = outlook;
}

void Controls::adopt(float yaw, float pitch, bool light) {
  input_.yaw = yaw;
  input_.pitch = pitch;
  input_.light = light;
}

}  // namespace nightshift::ui
