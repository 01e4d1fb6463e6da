// Builds the output of `replay info` and `replay verify`.
#pragma once

#include <string>

#include "shared/replay/replay.hpp"

namespace nightshift::lab {

struct ReplayReport {
  bool passed = true;
  std::string text;  // ends in a newline
};

ReplayReport describe(replay::Replay& replay, bool as_json);

// A replay passes if it is undamaged, and the rules reproduce every tick of it.
ReplayReport verify(replay::Replay& replay, bool as_json);

}  // namespace nightshift::lab
