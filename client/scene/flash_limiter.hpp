// Holds every light in the picture, together, to three flashes in any second (WCAG 2.3.1).
//
// A flash is a rise and a fall. Only rises are rationed, so anything can go dark at once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace nightshift::scene {

// A light's priority. A rise is allowed if there have been fewer rises than this in the last
// second. Scenery therefore never delays the player's flashlight, and neither delays a catch or the
// glitch that hides a teleport.
enum class Claim : std::uint8_t { scenery = 1, player = 2, story = 3 };

// One thing that can flash.
struct Flasher {
  std::optional<float> shown;  // none before its first frame
  float base = 0;              // the level from which small, uncounted rises are measured
  double rising_until = 0;     // until this time, an allowed rise continues uncounted
  double fell_at = -1e9;
};

class FlashLimiter {
 public:
  void begin_frame(double dt, bool no_flash);

  // Returns the brightness nearest to `wanted` that is allowed in this frame. Both run from 0 to 1.
  float pass(Flasher& flasher, float wanted, Claim claim);

  // Whether a light that went out now could come back at once.
  bool has_room(Claim claim) const;

 private:
  bool grant(Claim claim);

  double clock_ = 0;
  float dt_ = 0;
  bool no_flash_ = false;
  bool granted_ = false;                           // rises on one frame are one flash
  std::array<double, 3> rises_{-1e9, -1e9, -1e9};  // the newest first
};

}  // namespace nightshift::scene
