// A small level with one of everything, as a seed for the fuzzers.
#pragma once

namespace nightshift {

inline constexpr const char* yard = R"(name = "Yard"
sight = 30
block = [
  { kind = "floor", at = [0, -1, 0], size = [12, 1, 12] },
  { kind = "ramp", at = [4, 0, 4], size = [1, 1, 2], yaw = 30, ramp = true, opaque = false },
  { kind = "door", at = [0, 0, 2], size = [2, 2, 0.2], door = true, text = "IN" },
]
decor = [{ kind = "sign", at = [0, 1, 0], size = [1, 1, 0] }]
lamp = [{ kind = "bulb", at = [0, 3, 0], colour = [1, 1, 1], flicker = 0.5 }]
zone = [{ kind = "ball_pit", at = [0, 0, 3], radius = 2 }]
marker = [
  { kind = "player", at = [0, 0, 4] },
  { kind = "grinny", at = [0, 0, -5], yaw = 180 },
  { kind = "tape", at = [3, 0, -2] },
  { kind = "haunt", at = [3, 0, -4] },
  { kind = "hiding_place", at = [-3, 0, -2] },
  { kind = "tape_player", at = [-5, 0, 0] },
  { kind = "vent", at = [5, 0, 0] },
  { kind = "exit", at = [-4, 1.4, 5] },
]
)";

}  // namespace nightshift
