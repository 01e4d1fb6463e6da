#include "client/net/timeline.hpp"

#include <cmath>
#include <utility>

#include "client/net/interpolation.hpp"

namespace nightshift::client {
namespace {

// The clock's speed changes by this much for each tick that it is off its target, within limits.
constexpr double clock_gain = 0.04;
constexpr double slowest_speed = 0.75;
constexpr double fastest_speed = 3;
// A clock this far behind jumps to its target. A jump of over a second is a cut.
constexpr double max_lag_ticks = 2 * ticks_per_second;
constexpr double cut_ticks = ticks_per_second;

// A server that floods must not fill the client's memory.
constexpr std::size_t max_views = 64;
constexpr std::size_t max_events = 4096;

double count(Ticks ticks) { return static_cast<double>(ticks.count()); }

}  // namespace

void Timeline::add(View view) {
  if (views_.empty() || view.take != latest().take || view.tick < latest().tick) {
    // Events come before their snapshot, so only the last few can belong to the new game.
    while (events_.size() > unanchored_) events_.pop_front();
    std::erase_if(events_, [&](const Event& event) {
      return event.tick > view.tick && !views_.empty() && event.tick >= latest().tick;
    });
    views_.clear();
    clock_ = {};
    now_ = count(view.tick);
    cut_ = true;
  } else if (view.tick == latest().tick) {
    views_.pop_back();
  } else if (views_.size() == max_views) {
    views_.pop_front();
  }
  unanchored_ = 0;
  views_.push_back(std::move(view));
}

void Timeline::add(Event event) {
  if (events_.size() == max_events) events_.pop_front();
  events_.push_back(std::move(event));
  ++unanchored_;
}

void Timeline::advance(double dt, FrameState& frame_state) {
  run_clock(cut_ ? 0 : dt * ticks_per_second);
  while (views_.size() > 2 && count(views_[1].tick) <= now_) views_.pop_front();
  show(frame_state.view);
  frame_state.seconds = now_ / ticks_per_second;
  frame_state.cut = std::exchange(cut_, false);
  release_events(frame_state);
}

bool Timeline::expects_more() const { return !lockstep_ && !stands_still(latest()); }

void Timeline::run_clock(double elapsed) {
  // While the game stands still, snapshot arrival times say nothing about the network.
  if (!expects_more()) clock_ = {};
  clock_.advance(elapsed, latest().tick);

  const double newest = count(latest().tick);
  const double mark = std::min(clock_.now() - clock_.delay(), newest);
  const double lag = mark - (now_ + elapsed);
  const double speed = std::clamp(1 + lag * clock_gain, slowest_speed, fastest_speed);
  double next = lag > max_lag_ticks ? mark : now_ + elapsed * speed;
  if (const double edge = std::max(now_, newest); next > edge) {
    const double glide = count(longest_glide);
    const double room = expects_more() ? newest + glide - edge : 0;
    next = edge + room * (1 - std::exp((edge - next) / glide));
  }
  next = std::max(next, count(views_.front().tick));
  cut_ = cut_ || next - now_ > cut_ticks;
  now_ = next;
}

void Timeline::show(View& view) const {
  const View& from = views_.front();
  const View& to = views_[views_.size() > 1 ? 1 : 0];
  const double span = count(to.tick - from.tick);
  const auto share = span > 0 ? static_cast<float>((now_ - count(from.tick)) / span) : 0;
  if (share < 1) {
    interpolate(from, to, share, view);
  } else {
    interpolate(to, from, expects_more() ? 1 - share : 0, view);
  }
}

void Timeline::release_events(FrameState& frame_state) {
  frame_state.fresh.clear();
  if (frame_state.cut) frame_state.recent.clear();
  for (; !events_.empty() && events_.front().tick <= frame_state.view.tick; events_.pop_front()) {
    frame_state.recent.push_back(events_.front());
    if (!frame_state.cut) frame_state.fresh.push_back(events_.front());
  }
  std::erase_if(frame_state.recent, [&](const Event& event) {
    return event.tick + event_memory < frame_state.view.tick;
  });
}

}  // namespace nightshift::client
