// What the operator of a server allows.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "shared/world/ticks.hpp"

namespace nightshift::session {

// What a guest may do. A guest is any client but the server's owner. The owner is a client that
// shows the owner's key or, if the server has no key, runs under the server's user account.
enum class GuestAccess : std::uint8_t {
  everything,
  no_saves,
  owners_sessions,  // a guest may only play in or watch the owner's sessions
  nothing,
};

struct Policy {
  GuestAccess guests = GuestAccess::everything;
  std::string owner_key;
  int max_sessions = 2000;
  int max_spectators = 256;  // in each session
  int max_bots = 48;         // in all sessions together
  bool lockstep = true;
  bool seeds = true;
  bool tuning = true;
  bool grinny = true;  // a client may take Grinny's seat
  bool replays = true;
  bool voice = true;
  bool sandbox = false;  // every game that can have the sandbox has it
  bool candid = false;   // a running campaign's results and replays keep no secrets
  std::chrono::milliseconds lockstep_patience{10'000};
  std::chrono::milliseconds seat_patience{60'000};  // how long a dropped player's seat is kept
  // Across all sessions. A kept seat uses no connection, so kept seats need a separate limit.
  int max_kept_seats = 256;
  // A session of four holds about 16 KiB of snapshots for each second of its delay.
  Ticks max_spectator_delay = std::chrono::seconds(60);
};

}  // namespace nightshift::session
