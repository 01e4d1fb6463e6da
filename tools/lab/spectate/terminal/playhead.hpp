// The viewer's position in the footage, and how that position moves.
#pragma once

#include "tools/lab/spectate/footage.hpp"

namespace nightshift::lab::spectate {

class Playhead {
 public:
  // Live footage is followed from its newest tick, and a replay plays from its first.
  explicit Playhead(bool live) : live_(live), following_(live) {}

  void advance(double seconds, const Footage& footage);

  void seek(Ticks tick, const Footage& footage);
  void toggle_pause(const Footage& footage);
  void pause_at(Ticks tick, const Footage& footage);
  void step_back(const Footage& footage);
  void step_on(Footage& footage);
  void change_speed(double factor);
  void go_to_end(const Footage& footage);

  Ticks tick() const { return Ticks(static_cast<std::int64_t>(position_)); }
  bool following() const { return following_; }
  bool paused() const { return paused_; }
  double speed() const { return speed_; }

 private:
  bool live_;
  bool following_;
  bool paused_ = false;
  double position_ = 0;  // in ticks
  double speed_ = 1;
};

}  // namespace nightshift::lab::spectate
