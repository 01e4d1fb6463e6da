// Follows the reasons and the errors of Grinny's script through a game, and makes events of them.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "shared/world/view.hpp"

namespace nightshift::lab::spectate {

class ReasonLog {
 public:
  // Notes what a Thought says, in tick order. Returns an event for each thing that has changed.
  std::vector<Event> note(Ticks tick, std::string_view why, std::string_view error);

  // For a tick with no reason, the last that was given before it, if any.
  std::string last_before(Ticks tick) const;

  // Keeps only what last_before() needs from this tick on.
  void forget_before(Ticks tick);

 private:
  struct Silence {
    Ticks began;
    std::string last_why;
  };

  std::string why_;
  std::string error_;
  std::deque<Silence> silences_;
};

}  // namespace nightshift::lab::spectate
