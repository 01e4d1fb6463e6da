// Maps the numbered axes and buttons of a Linux joystick to a standard gamepad.
#pragma once

#include <bitset>
#include <glm/ext/vector_float2.hpp>

#include "client/platform/devices.hpp"

namespace nightshift::platform {

// Axes run from -1 to 1: right and down. The default is no joystick at all.
struct Joystick {
  unsigned vendor = 0;  // its USB id
  glm::vec2 xy{0};
  glm::vec2 rx_ry{0};
  glm::vec2 z_rz{0};
  glm::vec2 hat{0};
  bool has_rx_ry = false;
  std::bitset<16> buttons;
};

void read_gamepad(const Joystick& joystick, Devices& devices);

}  // namespace nightshift::platform
