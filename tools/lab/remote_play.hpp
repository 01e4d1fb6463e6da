// Plays games on a server, for the `bot` command.
#pragma once

#include <exception>

#include "shared/text/address.hpp"
#include "tools/lab/game_options.hpp"
#include "tools/lab/summary.hpp"

namespace nightshift::lab {

struct RemoteOptions {
  Address server;
  std::string session;  // with none, each bot has a session of its own
  std::string name;
  std::string password;
  bool lockstep = false;
  std::string profile;  // the name to save under; if empty, the server does not save
  bool from_save = false;
  std::uint32_t restore = 0;  // which of the profile's kept campaigns to go on from
  bool replace = false;
};

struct RemoteFindings {
  Summary summary;
  // The first thing that went wrong, if any did: a BadInput, or another std::runtime_error.
  std::exception_ptr failure;
};

// Plays all the runs concurrently. After Ctrl-C, if signals are being caught, each bot leaves its
// game and keeps its replay so far. Throws BadInput.
RemoteFindings play_remotely(const GameOptions& game, const RemoteOptions& remote);

}  // namespace nightshift::lab
