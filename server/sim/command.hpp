// All the ways to act on a game. A seed and these reproduce it, with no script and no path finder.
#pragma once

#include <variant>

#include "server/sim/state.hpp"

namespace nightshift {

namespace command {

struct Join {
  Seat seat;
};

struct Leave {
  Seat seat;
};

// A player's controls. They hold until the next.
struct Steer {
  Seat seat;
  Input input;
};

// The substitute for a late input: the body holds still until the next Steer.
struct Wait {
  Seat seat;
};

// Granted only in a solo game.
struct Pause {
  bool paused;
};

// Grinny's controls. The turn and the throttle hold until the next; a teleport is tried once.
struct Drive {
  Intent intent;
};

// These three set a scenario's scene. A place is refused unless a body could stand there.
struct PlacePlayer {
  Seat seat;
  glm::vec3 position;
  float yaw;
};

struct PlaceGrinny {
  glm::vec3 position;
  float yaw;
};

struct GrantTapes {
  std::size_t count;  // done in all
};

}  // namespace command

using Command =
    std::variant<command::Join, command::Leave, command::Steer, command::Wait, command::Pause,
                 command::Drive, command::PlacePlayer, command::PlaceGrinny, command::GrantTapes>;

}  // namespace nightshift
