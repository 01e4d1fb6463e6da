#include "tools/lab/remote_files.hpp"

#include "proto/replay.pb.h"
#include "server/session/resimulate.hpp"
#include "tools/lab/trace.hpp"

namespace nightshift::lab {

void save_remote_game(const GameOptions& game, const FileGuard& guard, const RemoteReplay& remote) {
  replay::Replay replay("the server's replay", remote.bytes);
  const pb::ReplayHeader& header = replay.header();
  const bool is_all = remote.is_all && replay.damage().empty();
  const auto path_for = [&](const std::string& pattern, std::string_view role) {
    std::string path = path_for_seed(pattern, header.sealed() ? remote.number : header.seed());
    guard.check_not_read(path, role);
    return path;
  };

  if (!game.record.empty()) {
    OutputFile file(path_for(game.record, "--record"));
    file.write(remote.bytes);
    // A sealed replay is named by a number that, unlike a seed, does not identify the game. So an
    // older file with this name holds a different game, and must be kept.
    const bool numbered = header.sealed() && file.path() != game.record;
    finish_file(file, is_all && !numbered);
  }
  if (!game.trace.empty() && !header.sealed()) {
    OutputFile file(path_for(game.trace, "--trace"));
    if (header.rules_version() != sim::rules_version ||
        session::resimulate(replay, [&](const sim::Rules& rules, const sim::State& state) {
          file.write(trace_line(rules, state));
        }))
      throw std::runtime_error(
          "cannot make a trace: the server's rules differ from this program's");
    finish_file(file, is_all);
  }
  if (!replay.damage().empty()) throw std::runtime_error(replay.damage());
}

}  // namespace nightshift::lab
