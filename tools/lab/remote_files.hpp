// Writes the replay and the trace of a game that was played on a server.
#pragma once

#include "tools/lab/game_files.hpp"

namespace nightshift::lab {

struct RemoteReplay {
  std::string bytes;
  bool is_all = false;       // the server's replay, of a game that was played to its end
  std::uint64_t number = 0;  // stands for the seed in the file's name, if the replay is sealed
};

// The trace is made from the replay, because a player is not sent every tick, nor everything that a
// trace holds. Throws std::runtime_error.
void save_remote_game(const GameOptions& game, const FileGuard& guard, const RemoteReplay& remote);

}  // namespace nightshift::lab
