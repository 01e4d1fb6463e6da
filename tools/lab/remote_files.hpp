// Writes the replay and the trace of a game that was played on a server.
#pragma once

#include "tools/lab/game_files.hpp"

namespace nightshift::lab {

struct RemoteReplay {
  std::string bytes;
  bool is_all = false;       // it is the server's, of a game that was played to its end
  std::uint64_t number = 0;  // stands for the seed in the file's name, if the replay is sealed
};

// A player is not sent every tick, nor all that a trace holds, so the trace is made from the
// replay. Throws std::runtime_error.
void save_remote_game(const GameOptions& game, const FileGuard& guard, const RemoteReplay& remote);

}  // namespace nightshift::lab
