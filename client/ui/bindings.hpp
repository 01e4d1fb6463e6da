// The key bindings for in-game actions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "client/platform/keys.hpp"

namespace nightshift::ui {

enum class Action : std::uint8_t {
  forward,
  back,
  left,
  right,
  turn_left,
  turn_right,
  look_up,
  look_down,
  flashlight,
  use,
  map,
  apply_1,
  apply_2,
  drop_1,
  drop_2,
  flash,  // with no camera, it throws a ball
  shove,  // with no camera, it holds the breath
  creep,
  talk,
  chat,
  pin,
};

using KeyPair = std::array<platform::Key, 2>;

struct ActionEntry {
  Action action;
  std::string_view name;  // in the settings file
  std::string_view label;
  KeyPair usual_keys;
};

inline constexpr std::array<ActionEntry, 21> actions{{
    {Action::forward, "forward", "FORWARD", {platform::Key::w, platform::Key::up}},
    {Action::back, "back", "BACK", {platform::Key::s, platform::Key::down}},
    {Action::left, "left", "STEP LEFT", {platform::Key::a, platform::Key::left}},
    {Action::right, "right", "STEP RIGHT", {platform::Key::d, platform::Key::right}},
    {Action::turn_left, "turn_left", "TURN LEFT", {platform::Key::j}},
    {Action::turn_right, "turn_right", "TURN RIGHT", {platform::Key::l}},
    {Action::look_up, "look_up", "LOOK UP", {platform::Key::page_up}},
    {Action::look_down, "look_down", "LOOK DOWN", {platform::Key::page_down}},
    {Action::flashlight, "flashlight", "FLASHLIGHT", {platform::Key::f, platform::Key::pad_a}},
    {Action::use, "use", "USE / EASE A DOOR", {platform::Key::e, platform::Key::pad_x}},
    {Action::map, "map", "MAP", {platform::Key::m, platform::Key::pad_y}},
    {Action::apply_1, "apply_1", "USE FIRST ITEM", {platform::Key::digit_1, platform::Key::pad_lb}},
    {Action::apply_2,
     "apply_2",
     "USE SECOND ITEM",
     {platform::Key::digit_2, platform::Key::pad_rb}},
    {Action::drop_1, "drop_1", "DROP FIRST ITEM", {platform::Key::z, platform::Key::pad_left}},
    {Action::drop_2, "drop_2", "DROP SECOND ITEM", {platform::Key::x, platform::Key::pad_right}},
    {Action::flash,
     "flash",
     "PHOTOGRAPH / THROW",
     {platform::Key::mouse_left, platform::Key::pad_rt}},
    {Action::shove, "shove", "SHOVE / HOLD BREATH", {platform::Key::space, platform::Key::pad_b}},
    {Action::creep, "creep", "CREEP", {platform::Key::left_shift, platform::Key::pad_lt}},
    {Action::talk, "talk", "TALK", {platform::Key::v, platform::Key::pad_down}},
    {Action::chat, "chat", "CHAT", {platform::Key::t}},
    {Action::pin, "pin", "POINT", {platform::Key::q, platform::Key::pad_up}},
}};

// False for the keys that must always lead to the menu and work in it.
bool can_bind(platform::Key key);

class Bindings {
 public:
  Bindings();

  const KeyPair& keys(Action action) const { return keys_[static_cast<std::size_t>(action)]; }
  // The key to name on screen; none if the action has no key.
  platform::Key first_key(Action action) const;
  bool does(platform::Key key, Action action) const;
  bool is_free(platform::Key key) const;

  // Each key has one action, so a slot that already had `key` receives this slot's old key.
  // Key::none clears a slot.
  void bind(Action action, std::size_t slot, platform::Key key);

  bool operator==(const Bindings&) const = default;

 private:
  std::array<KeyPair, actions.size()> keys_{};
};

}  // namespace nightshift::ui
