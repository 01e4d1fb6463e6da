// Turns keyboard, mouse and gamepad input into the player's Input.
#pragma once

#include <array>
#include <cstdint>

#include "client/platform/devices.hpp"
#include "client/scene/scene.hpp"
#include "client/ui/settings.hpp"
#include "shared/world/body.hpp"

namespace nightshift::ui {

inline constexpr float radians_per_mouse_count = 0.0022F;  // at a sensitivity of 1

// What the player holds. The keys for another kit do nothing.
enum class Kit : std::uint8_t { flashlight, flashlight_and_balls, camera };

class Controls {
 public:
  // Call once a frame, before the presses. The camera and the balls work only after they have been
  // `ready` for a short time, so that an extra click on a menu or a verdict spends nothing.
  void equip(double dt, Kit kit, bool ready);

  // Handles a key press during play.
  void press(platform::Key key, const Bindings& bindings);
  // Ignores a key that a screen has used, until the key is pressed again.
  void withhold(platform::Key key) { withheld_.set(key, true); }
  // Call once a frame while a server screen is open. Withholds every held key and tilted stick. The
  // exception is a walking key that screens do not use, which the player may hold in readiness for
  // the screen closing.
  void withhold_all(const platform::Devices& devices, const Bindings& bindings);

  // Call either steer() or rest() once a frame, after the presses.
  void steer(double dt, const platform::Devices& devices, const Settings& settings);
  void rest();

  // Takes over a view direction and a flashlight state that were set elsewhere.
  void adopt(float yaw, float pitch, bool light);

  // Call once a frame. A new outlook turns the view to its middle, and then keeps the view inside.
  void confine(const std::optional<scene::Outlook>& outlook);

  // Whether the view should be lowered.
  bool stoops() const { return creeping_ && kit_ != Kit::camera; }

  // `shove`, `flash` and `throw_ball` are set for the one frame in which they were pressed.
  const Input& input() const { return input_; }

 private:
  Input input_;
  Kit kit_ = Kit::flashlight;
  double ready_seconds_ = 0;
  bool creeping_ = false;
  std::optional<scene::Outlook> outlook_;
  platform::KeySet withheld_;
  bool move_stick_withheld_ = false;  // until it is let go
  bool look_stick_withheld_ = false;
  // For each action, the seconds for which its last tap still counts.
  std::array<double, actions.size()> taps_{};
};

}  // namespace nightshift::ui
