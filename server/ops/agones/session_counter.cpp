#include "server/ops/agones/session_counter.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::ops::agones {

std::int64_t SessionCounter::correction(const Reading& reading, const Counter& counter,
                                        Instant now) {
  if (counter.count > expected_) awaited_.push_back({counter.count - expected_, now + patience_});

  // The server cannot tell which allocation led to a session, so a new session uses up the oldest
  // allocation.
  const std::uint64_t opened = reading.stats.sessions_opened;
  for (std::uint64_t arrivals = opened - std::exchange(sessions_opened_, opened);
       arrivals > 0 && !awaited_.empty(); --arrivals) {
    if (--awaited_.front().count == 0) awaited_.pop_front();
  }
  while (!awaited_.empty() && awaited_.front().expiry <= now) awaited_.pop_front();

  std::int64_t room = counter.capacity;
  const auto take = [&room](std::int64_t places) { room -= std::min(room, places); };
  take(static_cast<std::int64_t>(reading.counts.sessions));
  for (const Allocations& allocations : awaited_) take(allocations.count);
  // A full counter keeps the allocator away.
  wanted_ = reading.draining ? counter.capacity : counter.capacity - room;

  // Until the correction is confirmed, the lower count is assumed. If that is wrong, the excess
  // looks like allocations and expires. Wrongly assuming the higher count would give a player's
  // place away.
  expected_ = std::min(counter.count, wanted_);
  return wanted_ - counter.count;
}

}  // namespace nightshift::ops::agones
