#include "client/net/server_clock.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace nightshift::client {
namespace {

// The window for the clock offset is short, so that the clock soon follows a server that has
// skipped time, or a slower route.
constexpr double offset_memory = 0.75 * ticks_per_second;
// The window for the delay is long, so that the delay does not shrink between packet losses.
constexpr double delay_memory = 5 * ticks_per_second;
// The two longest waits are ignored, so that a hitch or two does not raise the delay.
constexpr std::size_t forgiven_waits = 2;
constexpr double spare_delay = 1;

}  // namespace

void ServerClock::advance(double elapsed, Ticks newest) {
  const auto tick = static_cast<double>(newest.count());
  const double offset_before = (arrivals_.empty() ? tick : newest_) - local_;
  local_ += elapsed;
  if (!arrivals_.empty() && tick == newest_) return;
  newest_ = tick;
  arrivals_.push_back({local_, offset_before, tick - local_});
  while (arrivals_.front().time < local_ - delay_memory) arrivals_.pop_front();
  estimate();
}

// Each wait is measured against the quickest snapshot that arrived after it, not before it. Time
// that the server has skipped then counts as one long wait, and does not make every later snapshot
// seem late.
void ServerClock::estimate() {
  std::array<double, forgiven_waits + 1> longest{};  // the shortest of them first
  double quickest = std::numeric_limits<double>::lowest();
  for (std::size_t index = arrivals_.size(); index-- > 0;) {
    const Arrival& arrival = arrivals_[index];
    quickest = std::max(quickest, arrival.offset);
    if (arrival.time >= local_ - offset_memory) offset_ = quickest;
    longest.front() = std::max(longest.front(), quickest - arrival.offset_before);
    std::ranges::sort(longest);
  }
  delay_ = std::clamp(longest.front() + spare_delay, least_delay, greatest_delay);
}

}  // namespace nightshift::client
