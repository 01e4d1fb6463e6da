// `bot`: plays games on a server.
#pragma once

#include "shared/text/address.hpp"
#include "tools/lab/game_options.hpp"
#include "tools/lab/summary.hpp"

namespace nightshift {

struct RemoteOptions {
  Address server;
  std::string session;  // with none, each bot has a session of its own
  std::string name;
  std::string password;
  bool lockstep = false;
  std::string profile;  // under which the server saves; with none it does not
  bool from_save = false;
};

// Plays all the runs at once. Throws BadInput, or LinkError.
std::vector<Outcome> play_remotely(const GameOptions& game, const RemoteOptions& remote);

}  // namespace nightshift
