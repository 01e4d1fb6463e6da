// Walks a scripted player to a thing or a room that a scenario names.
#pragma once

#include "tools/lab/scenario/moment.hpp"

namespace nightshift::lab::scenarios {

class Guide {
 public:
  enum class Progress : std::uint8_t { walking, arrived, no_such_thing, stuck };

  virtual ~Guide() = default;

  // Sets the controls for one tick.
  virtual Progress steer(const Moment& now, float eye_height, Input& input) = 0;
};

}  // namespace nightshift::lab::scenarios
