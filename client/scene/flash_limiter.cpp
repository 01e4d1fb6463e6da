#include "client/scene/flash_limiter.hpp"

#include <algorithm>
#include <cstddef>

namespace nightshift::scene {
namespace {

constexpr double window = 1.15;     // a second, and time for a gradual rise to show
constexpr float noticeable = 0.1F;  // the least change that the guideline counts
constexpr double longest_gap_in_a_rise = 0.06;

// For the no-flash option: the largest change per second, and the seconds between a fall and the
// next rise.
constexpr float gentle_rate = 1.25F;
constexpr double gentle_wait = 0.6;

}  // namespace

void FlashLimiter::begin_frame(double dt, bool no_flash) {
  clock_ += dt;
  dt_ = static_cast<float>(dt);
  no_flash_ = no_flash;
  granted_ = false;
}

bool FlashLimiter::has_room(Claim claim) const {
  return !no_flash_ && clock_ - rises_[static_cast<std::size_t>(claim) - 1] >= window;
}

bool FlashLimiter::grant(Claim claim) {
  if (granted_) return true;
  if (clock_ - rises_[static_cast<std::size_t>(claim) - 1] < window) return false;
  std::shift_right(rises_.begin(), rises_.end(), 1);
  rises_.front() = clock_;
  granted_ = true;
  return true;
}

float FlashLimiter::pass(Flasher& flasher, float wanted, Claim claim) {
  if (!flasher.shown) flasher = {.shown = wanted, .base = wanted};
  const float shown = *flasher.shown;
  if (no_flash_) wanted = std::clamp(wanted, shown - gentle_rate * dt_, shown + gentle_rate * dt_);

  if (wanted < shown) {
    flasher.base = std::min(flasher.base, wanted);
    flasher.fell_at = clock_;
    flasher.rising_until = 0;
  } else if (wanted > shown && no_flash_) {
    if (clock_ - flasher.fell_at < gentle_wait) return shown;
  } else if (wanted > shown) {
    const bool counts = wanted - flasher.base >= noticeable;
    if (clock_ - dt_ < flasher.rising_until || (counts && grant(claim))) {
      flasher.base = wanted;
      flasher.rising_until = clock_ + longest_gap_in_a_rise;
    } else if (counts) {
      return shown;
    }
  }
  flasher.shown = wanted;
  return wanted;
}

}  // namespace nightshift::scene
