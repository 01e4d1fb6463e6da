// Every button that a player can press, on a keyboard, a mouse or a gamepad.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::platform {

// A key is identified by its physical position, whatever the layout. The numbers are Linux's input
// codes; only the keys that the game mentions are listed.
enum class Key : std::uint16_t {
  none = 0,
  escape = 1,
  digit_1 = 2,
  digit_2 = 3,
  digit_3 = 4,
  digit_4 = 5,
  digit_9 = 10,
  backspace = 14,
  tab = 15,
  q = 16,
  w = 17,
  e = 18,
  t = 20,
  enter = 28,
  left_ctrl = 29,
  a = 30,
  s = 31,
  d = 32,
  f = 33,
  h = 35,
  j = 36,
  l = 38,
  left_shift = 42,
  z = 44,
  x = 45,
  c = 46,
  v = 47,
  m = 50,
  comma = 51,
  period = 52,
  space = 57,
  f1 = 59,
  f11 = 87,
  keypad_enter = 96,
  home = 102,
  up = 103,
  page_up = 104,
  left = 105,
  right = 106,
  end = 107,
  down = 108,
  page_down = 109,
  del = 111,
  mouse_left = 0x110,
  mouse_right = 0x111,
  mouse_middle = 0x112,
  mouse_back = 0x113,
  mouse_forward = 0x114,
  pad_a = 0x130,  // the bottom one of the four
  pad_b = 0x131,
  pad_y = 0x133,
  pad_x = 0x134,
  pad_lb = 0x136,
  pad_rb = 0x137,
  pad_lt = 0x138,  // the triggers
  pad_rt = 0x139,
  pad_start = 0x13B,
  pad_up = 0x220,
  pad_down = 0x221,
  pad_left = 0x222,
  pad_right = 0x223,
};

inline constexpr std::size_t key_codes = 0x224;

constexpr bool is_on_gamepad(Key key) { return key >= Key::pad_a; }

class KeySet {
 public:
  bool has(Key key) const { return keys_[static_cast<std::size_t>(key)]; }
  bool empty() const { return keys_.none(); }
  void set(Key key, bool member) { keys_[static_cast<std::size_t>(key)] = member; }
  void keep_only(const KeySet& others) { keys_ &= others.keys_; }

 private:
  std::bitset<key_codes> keys_;
};

// A key's name in the settings file: what is printed at its place on a US keyboard. Empty for a
// key that has none, and so cannot be bound.
std::string_view key_name(Key key);
// Ignores case.
std::optional<Key> key_named(std::string_view name);
std::vector<std::string> key_names();

// What the user's layout prints on each key that types a character.
using KeyLabels = std::map<Key, std::string>;

// What to call a key on screen.
std::string key_label(Key key, const KeyLabels& labels);

}  // namespace nightshift::platform
