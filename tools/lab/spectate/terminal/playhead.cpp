#include "tools/lab/spectate/terminal/playhead.hpp"

namespace nightshift::lab::spectate {
namespace {

constexpr double max_speed = 8;

double position_of(Ticks tick) { return static_cast<double>(tick.count()); }

}  // namespace

void Playhead::advance(double seconds, const Footage& footage) {
  if (!paused_) position_ += seconds * speed_ * ticks_per_second;
  position_ = std::clamp(position_, position_of(footage.first), position_of(footage.last));
  if (following_ || (!paused_ && tick() >= footage.last)) go_to_end(footage);
}

void Playhead::seek(Ticks tick, const Footage& footage) {
  position_ = position_of(std::clamp(tick, footage.first, footage.last));
  following_ = false;
}

void Playhead::toggle_pause(const Footage& footage) {
  if (paused_ && !footage.growing && tick() == footage.last) seek(footage.first, footage);
  paused_ = !paused_;
  following_ = false;
}

void Playhead::pause_at(Ticks tick, const Footage& footage) {
  seek(tick, footage);
  paused_ = true;
}

void Playhead::step_back(const Footage& footage) { pause_at(footage.tick_before(tick()), footage); }

void Playhead::step_on(Footage& footage) {
  pause_at(footage.view_at(tick()).tick + Ticks(1), footage);
}

void Playhead::change_speed(double factor) {
  speed_ = std::clamp(speed_ * factor, 1 / max_speed, max_speed);
  if (speed_ < 1) following_ = false;
}

void Playhead::go_to_end(const Footage& footage) {
  position_ = position_of(footage.last);
  following_ = live_;
  paused_ = !live_;
  if (live_) speed_ = 1;
}

}  // namespace nightshift::lab::spectate
