// Commands: all the ways to act on a game. A seed and the commands reproduce the game, with no
// script and no path finder.
#pragma once

#include <variant>

#include "server/sim/state.hpp"

namespace nightshift::sim {

// How a game is to be played, in a mode that gives a choice.
struct Choices {
  // In a mode with a campaign.
  std::uint32_t night = 1;  // to start on
  bool campaign = false;    // the game continues through the later nights to an ending
  bool safe_room = false;   // the office gives shelter during a round
  bool sandbox = false;
  bool candid = false;  // spectators are told the game's secrets

  // In a mode with matches.
  std::string opponent;     // empty for the usual one
  std::uint32_t cells = 0;  // 0 for the usual size

  // In a mode with shifts.
  std::uint32_t shift = 0;  // 0 for the first

  // In a mode with sites. The first two pick the game's files, so no rule reads them.
  std::string site;  // empty for the usual one
  std::string difficulty;
  bool lesson = false;  // Grinny waits until the player has tried the controls

  bool operator==(const Choices&) const = default;
};

// How long one Talk lasts.
inline constexpr Ticks talk_time{12};

namespace command {

struct Join {
  Seat seat;
  bool bot = false;  // the server plays the seat
};

struct Leave {
  Seat seat;
};

// A player's controls. They hold until the player's next Steer.
struct Steer {
  Seat seat;
  Input input;
};

// The substitute for a late input: the body holds still until the next Steer.
struct Wait {
  Seat seat;
};

// The player is speaking, which makes a noise for a moment in a mode where Grinny hears voices.
struct Talk {
  Seat seat;
};

// Granted only in a game with one person in it.
struct Pause {
  bool paused;
};

// Grinny's controls. They hold until the next Drive, but a teleport and a sound are tried once.
struct Drive {
  Intent intent;
};

// These four set a scenario's scene. A place is refused unless a body could stand there.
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

// Sets a part of the state that only some modes have. The other modes ignore it.
struct Preset {
  enum class Part : std::uint8_t { battery, pressure, hidden_tape, carried_tape, loaded_tape };

  Part part;
  Seat seat{0};           // whose battery it is, or who carries the tape
  float share = 0;        // of the charge, of the pressure or of the rewinding, from 0 to 1
  glm::vec3 position{0};  // of a hidden tape; a loaded tape is in the nearest tape player
};

// Granted only on tick 0, once the player has joined.
struct Begin {
  Choices choices;
  std::string save;  // the save to continue from; empty for none
};

// One of the interactions that the mode offers.
struct Act {
  Seat seat;
  Interaction interaction;
};

}  // namespace command

using Command =
    std::variant<command::Join, command::Leave, command::Steer, command::Wait, command::Pause,
                 command::Drive, command::PlacePlayer, command::PlaceGrinny, command::GrantTapes,
                 command::Preset, command::Begin, command::Act, command::Talk>;

}  // namespace nightshift::sim
