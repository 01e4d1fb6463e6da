#include "client/platform/gamepad.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace nightshift::platform {
namespace {

constexpr unsigned sony = 0x054C;
constexpr float dead_zone = 0.2F;  // a worn stick rests this far from the middle
// A trigger runs from -1 to 1, but reads 0 until it is first moved. The gap between these
// thresholds stops a shaking finger from pressing it twice.
constexpr float trigger_down = 0.3F;
constexpr float trigger_up = 0.05F;
constexpr std::size_t first_trigger_button = 6;  // on a pad whose triggers are not axes

struct ButtonNumbers {
  std::size_t a, b, x, y, lb, rb, start;
};
constexpr ButtonNumbers xbox_buttons{0, 1, 2, 3, 4, 5, 7};
constexpr ButtonNumbers sony_buttons{0, 1, 3, 2, 4, 5, 9};
constexpr ButtonNumbers direct_input_buttons{1, 2, 0, 3, 4, 5, 9};

// Applies a circular dead zone. The output rises from zero at the zone's edge, so that slow
// movement is possible in any direction.
glm::vec2 past_dead_zone(glm::vec2 stick) {
  const float tilt = glm::length(stick);
  if (tilt <= dead_zone) return {0, 0};
  return stick / tilt * std::min((tilt - dead_zone) / (1 - dead_zone), 1.0F);
}

const ButtonNumbers& button_numbers(const Joystick& joystick) {
  if (joystick.vendor == sony) return sony_buttons;
  return joystick.has_rx_ry ? xbox_buttons : direct_input_buttons;
}

void read_trigger(const Joystick& joystick, Key key, Devices& devices) {
  const bool left = key == Key::pad_lt;
  const float pull = left ? joystick.z_rz.x : joystick.z_rz.y;
  devices.set(key, joystick.has_rx_ry ? pull > (devices.held.has(key) ? trigger_up : trigger_down)
                                      : joystick.buttons[first_trigger_button + (left ? 0 : 1)]);
}

}  // namespace

void read_gamepad(const Joystick& joystick, Devices& devices) {
  devices.move_stick = past_dead_zone(joystick.xy);
  // On a pad that also has rx and ry, the z and rz axes are the triggers.
  devices.look_stick = past_dead_zone(joystick.has_rx_ry ? joystick.rx_ry : joystick.z_rz);

  const ButtonNumbers& numbers = button_numbers(joystick);
  devices.set(Key::pad_a, joystick.buttons[numbers.a]);
  devices.set(Key::pad_b, joystick.buttons[numbers.b]);
  devices.set(Key::pad_x, joystick.buttons[numbers.x]);
  devices.set(Key::pad_y, joystick.buttons[numbers.y]);
  devices.set(Key::pad_lb, joystick.buttons[numbers.lb]);
  devices.set(Key::pad_rb, joystick.buttons[numbers.rb]);
  read_trigger(joystick, Key::pad_lt, devices);
  read_trigger(joystick, Key::pad_rt, devices);
  devices.set(Key::pad_start, joystick.buttons[numbers.start]);
  devices.set(Key::pad_left, joystick.hat.x < -0.5F);
  devices.set(Key::pad_right, joystick.hat.x > 0.5F);
  devices.set(Key::pad_up, joystick.hat.y < -0.5F);
  devices.set(Key::pad_down, joystick.hat.y > 0.5F);
}

}  // namespace nightshift::platform
