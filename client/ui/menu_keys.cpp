#include "client/ui/menu_keys.hpp"

#include <cmath>
#include <utility>

namespace nightshift::ui {
namespace {

constexpr double first_repeat = 0.4;  // seconds
constexpr double later_repeats = 0.07;
constexpr float stick_threshold = 0.5F;

Key stick_direction(glm::vec2 stick) {
  if (std::abs(stick.y) > stick_threshold) return stick.y < 0 ? Key::pad_up : Key::pad_down;
  if (std::abs(stick.x) > stick_threshold) return stick.x < 0 ? Key::pad_left : Key::pad_right;
  return Key::none;
}

bool is_direction(Key key) {
  const MenuMove move = menu_move(key);
  return move >= MenuMove::up && move <= MenuMove::right;
}

}  // namespace

MenuMove menu_move(Key key) {
  switch (key) {
    case Key::up:
    case Key::pad_up:
      return MenuMove::up;
    case Key::down:
    case Key::pad_down:
      return MenuMove::down;
    case Key::left:
    case Key::pad_left:
      return MenuMove::left;
    case Key::right:
    case Key::pad_right:
      return MenuMove::right;
    case Key::tab:
    case Key::page_down:
    case Key::pad_rb:
      return MenuMove::next_page;
    case Key::page_up:
    case Key::pad_lb:
      return MenuMove::previous_page;
    case Key::enter:
    case Key::keypad_enter:
    case Key::space:
    case Key::pad_a:
      return MenuMove::choose;
    case Key::escape:
    case Key::pad_b:
    case Key::pad_start:
      return MenuMove::back;
    default:
      return MenuMove::none;
  }
}

bool works_a_screen(Key key) {
  return menu_move(key) != MenuMove::none || (key >= Key::digit_1 && key <= Key::digit_9) ||
         key == Key::mouse_right || key == Key::f1;
}

std::vector<Key> KeyRepeat::update(double dt, const Devices& devices) {
  std::vector<Key> added;
  const auto start = [&](Key key) {
    repeating_ = key;
    wait_ = first_repeat;
  };
  wait_ -= dt;
  for (const Key key : devices.presses) {
    if (is_direction(key)) start(key);
  }
  const Key stick = stick_direction(devices.move_stick);
  if (std::exchange(stick_, stick) != stick && stick != Key::none) {
    added.push_back(stick);
    start(stick);
  }
  if (repeating_ != stick && !devices.held.has(repeating_)) cancel();
  if (repeating_ != Key::none && wait_ <= 0) {
    added.push_back(repeating_);
    wait_ = later_repeats;
  }
  return added;
}

}  // namespace nightshift::ui
