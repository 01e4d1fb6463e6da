#include "client/ui/menu_keys.hpp"

#include <cmath>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr double first_repeat = 0.4;  // seconds
constexpr double later_repeats = 0.07;
constexpr float stick_threshold = 0.5F;

platform::Key stick_direction(glm::vec2 stick) {
  if (std::abs(stick.y) > stick_threshold)
    return stick.y < 0 ? platform::Key::pad_up : platform::Key::pad_down;
  if (std::abs(stick.x) > stick_threshold)
    return stick.x < 0 ? platform::Key::pad_left : platform::Key::pad_right;
  return platform::Key::none;
}

bool is_direction(platform::Key key) {
  const MenuMove move = menu_move(key);
  return move >= MenuMove::up && move <= MenuMove::right;
}

}  // namespace

MenuMove menu_move(platform::Key key) {
  switch (key) {
    case platform::Key::up:
    case platform::Key::pad_up:
      return MenuMove::up;
    case platform::Key::down:
    case platform::Key::pad_down:
      return MenuMove::down;
    case platform::Key::left:
    case platform::Key::pad_left:
      return MenuMove::left;
    case platform::Key::right:
    case platform::Key::pad_right:
      return MenuMove::right;
    case platform::Key::tab:
    case platform::Key::page_down:
    case platform::Key::pad_rb:
      return MenuMove::next_page;
    case platform::Key::page_up:
    case platform::Key::pad_lb:
      return MenuMove::previous_page;
    case platform::Key::enter:
    case platform::Key::keypad_enter:
    case platform::Key::space:
    case platform::Key::pad_a:
      return MenuMove::choose;
    case platform::Key::escape:
    case platform::Key::pad_b:
    case platform::Key::pad_start:
      return MenuMove::back;
    default:
      return MenuMove::none;
  }
}

bool works_a_screen(platform::Key key) {
  return menu_move(key) != MenuMove::none ||
         (key >= platform::Key::digit_1 && key <= platform::Key::digit_9) ||
         key == platform::Key::mouse_right || key == platform::Key::f1;
}

std::vector<platform::Key> KeyRepeat::update(double dt, const platform::Devices& devices) {
  std::vector<platform::Key> added;
  const auto start = [&](platform::Key key) {
    repeating_ = key;
    wait_ = first_repeat;
  };
  wait_ -= dt;
  for (const platform::Key key : devices.presses) {
    if (is_direction(key)) start(key);
  }
  const platform::Key stick = stick_direction(devices.move_stick);
  if (std::exchange(stick_, stick) != stick && stick != platform::Key::none) {
    added.push_back(stick);
    start(stick);
  }
  if (repeating_ != stick && !devices.held.has(repeating_)) cancel();
  if (repeating_ != platform::Key::none && wait_ <= 0) {
    added.push_back(repeating_);
    wait_ = later_repeats;
  }
  return added;
}

}  // namespace nightshift::ui
