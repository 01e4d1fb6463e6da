// Turns keys, mouse and sticks into what a player asks of their body.
#pragma once

#include <array>
#include <cstdint>

#include "client/platform/devices.hpp"
#include "client/ui/settings.hpp"
#include "shared/world/body.hpp"

namespace nightshift::ui {

inline constexpr float radians_per_mouse_count = 0.0022F;  // at a sensitivity of 1

// What is in the player's hands. The keys for the other do nothing.
enum class Kit : std::uint8_t { flashlight, camera };

class Controls {
 public:
  // Once a frame, before the presses. A camera works only when it has been `ready` for a moment, so
  // that a click too many on a menu or on a verdict does not spend the bulb.
  void equip(double dt, Kit kit, bool ready);

  // A press that was meant for the world.
  void press(platform::Key key, const Bindings& bindings);
  // A press that a screen has used: the key does nothing here until it is pressed again.
  void withhold(platform::Key key) { withheld_.set(key, true); }
  // Once a frame under one of the server's screens: the same for all that is held or tilted. Only
  // a key that walks, and means nothing to a screen, can be held ready for its closing.
  void withhold_all(const platform::Devices& devices, const Bindings& bindings);

  // Once a frame, after the presses: one or the other.
  void steer(double dt, const platform::Devices& devices, const Settings& settings);
  void rest();

  // Takes up a view and a switch that were set elsewhere.
  void adopt(float yaw, float pitch, bool light);

  // `shove` and `flash` are set for the one frame in which they were pressed.
  const Input& input() const { return input_; }

 private:
  Input input_;
  Kit kit_ = Kit::flashlight;
  double ready_seconds_ = 0;
  platform::KeySet withheld_;
  bool move_stick_withheld_ = false;  // until it is let go
  bool look_stick_withheld_ = false;
  // For each action, the seconds for which its last tap still counts.
  std::array<double, actions.size()> taps_{};
};

}  // namespace nightshift::ui
