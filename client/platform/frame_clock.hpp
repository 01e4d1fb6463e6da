// Measures frame times, and caps the frame rate where vertical sync does not.
#pragma once

#include <algorithm>
#include <chrono>

namespace nightshift::platform {

class FrameClock {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // A longer gap means that the process was stopped, and is not made up for.
  static constexpr double longest_step = 0.25;

  explicit FrameClock(Time now) : previous_(now), due_(now) {}

  // The seconds by which the frame that starts now should move things on.
  double begin_frame(Time now) {
    const std::chrono::duration<double> gap = now - previous_;
    previous_ = now;
    return std::min(gap.count(), longest_step);
  }

  // When the next frame may start. Counting from the last deadline keeps a late wake-up from
  // lowering the rate.
  Time next_frame(Time now, int frames_per_second) {
    due_ = std::max(due_ + Time::duration(std::chrono::seconds(1)) / frames_per_second, now);
    return due_;
  }

 private:
  Time previous_;
  Time due_;
};

}  // namespace nightshift::platform
