// A level for tests of earshot. The third player starts far from the other three, and Grinny beside
// the first.
#pragma once

namespace nightshift {

inline constexpr const char* long_yard = R"(name = "Long yard"
sight = 30
block = [{ kind = "floor", at = [15, -1, 0], size = [60, 1, 12] }]
marker = [
  { kind = "player", at = [0, 0, 0] },
  { kind = "player", at = [6, 0, 0] },
  { kind = "player", at = [40, 0, 0] },
  { kind = "player", at = [9, 0, 0] },
  { kind = "grinny", at = [-1, 0, 4] },
  { kind = "tape", at = [20, 0, -4] },
  { kind = "hiding_place", at = [20, 0, 4] },
  { kind = "tape_player", at = [25, 0, 0] },
  { kind = "vent", at = [30, 0, 0] },
  { kind = "exit", at = [-10, 1.4, 0] },
]
)";

}  // namespace nightshift
