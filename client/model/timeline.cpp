#include "client/model/timeline.hpp"

#include <utility>

#include "client/model/interpolation.hpp"

namespace nightshift {
namespace {

// The clock runs this much faster or slower for each tick that it is off its mark, up to a limit.
constexpr double clock_gain = 0.04;
constexpr double max_clock_change = 0.25;
// This far behind, it jumps; and a jump of over a second is a cut.
constexpr double max_lag_ticks = 15;
constexpr double cut_ticks = ticks_per_second;

// A server that floods must not fill the client's memory.
constexpr std::size_t max_views = 64;
constexpr std::size_t max_events = 4096;

double count(Ticks ticks) { return static_cast<double>(ticks.count()); }

}  // namespace

void Timeline::add(View view) {
  if (views_.empty() || view.take != latest().take || view.tick < latest().tick) {
    views_.clear();
    // Events come before their snapshot, so only the last few can belong to the new game.
    while (events_.size() > unanchored_) events_.pop_front();
    std::erase_if(events_, [&](const Event& event) { return event.tick > view.tick; });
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

void Timeline::advance(double dt, Moment& moment) {
  run_clock(cut_ ? 0 : dt);
  while (views_.size() > 1 && count(views_[1].tick) <= now_) views_.pop_front();
  const View& from = views_.front();
  const View& to = views_[views_.size() > 1 ? 1 : 0];
  const double span = count(to.tick - from.tick);
  interpolate(from, to, span > 0 ? static_cast<float>((now_ - count(from.tick)) / span) : 0,
              moment.view);
  moment.seconds = now_ / ticks_per_second;
  moment.cut = std::exchange(cut_, false);
  release_events(moment);
}

void Timeline::run_clock(double dt) {
  const double newest = count(latest().tick);
  const double mark = newest - count(delay);
  const double elapsed = dt * ticks_per_second;
  const double lag = mark - (now_ + elapsed);
  double next =
      now_ + elapsed * (1 + std::clamp(lag * clock_gain, -max_clock_change, max_clock_change));
  if (lag > max_lag_ticks) next = mark;
  next = std::clamp(next, count(views_.front().tick), newest);
  cut_ = cut_ || next - now_ > cut_ticks;
  now_ = next;
}

void Timeline::release_events(Moment& moment) {
  moment.fresh.clear();
  if (moment.cut) moment.recent.clear();
  for (; !events_.empty() && events_.front().tick <= moment.view.tick; events_.pop_front()) {
    moment.recent.push_back(events_.front());
    if (!moment.cut) moment.fresh.push_back(events_.front());
  }
  std::erase_if(moment.recent,
                [&](const Event& event) { return event.tick + event_memory < moment.view.tick; });
}

}  // namespace nightshift
