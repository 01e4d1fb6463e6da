// `replay info` and `replay verify`.
#pragma once

#include <string>

#include "shared/replay/replay.hpp"

namespace nightshift {

struct Report {
  bool passed = true;
  std::string text;  // ends in a newline
};

Report describe(Replay& replay, bool as_json);

// It passes if the replay is whole, and the rules reproduce every tick of it.
Report verify(Replay& replay, bool as_json);

}  // namespace nightshift
