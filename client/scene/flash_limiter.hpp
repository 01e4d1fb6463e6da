// Holds every light in the picture, together, to three flashes in any second (WCAG 2.3.1).
//
// A flash is a rise and a fall. Only rises are rationed, so anything can go dark at once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace nightshift::scene {

// A rise goes ahead if fewer than this many have in the last second. Scenery therefore never delays
// the player's flashlight, and neither delays a catch or the cover for a teleport.
enum class Claim : std::uint8_t { scenery = 1, player = 2, story = 3 };

// One thing that can flash.
struct Flasher {
  std::optional<float> shown;  // none before its first frame
  float base = 0;              // where it has crept up from, too little to be seen as a rise
  double rising_until = 0;     // a rise that has been let through goes on for free
  double fell_at = -1e9;
};

class FlashLimiter {
 public:
  void begin_frame(double dt, bool no_flash);

  // As near to `wanted` as the flasher may be on this frame. Both run from 0 to 1.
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
