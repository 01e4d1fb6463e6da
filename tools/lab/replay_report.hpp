// `replay info` and `replay verify`.
#pragma once

#include <string>

#include "shared/replay/replay.hpp"

namespace nightshift {

struct ReplayReport {
  bool passed = true;
  std::string text;  // ends in a newline
};

ReplayReport describe(Replay& replay, bool as_json);

// It passes if the replay is whole, and the rules reproduce every tick of it.
ReplayReport verify(Replay& replay, bool as_json);

}  // namespace nightshift
