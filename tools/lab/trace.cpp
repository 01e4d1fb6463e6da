#include "tools/lab/trace.hpp"

#include <fmt/core.h>

#include "server/sim/views.hpp"
#include "tools/lab/modes/registry.hpp"

namespace nightshift::lab {
namespace {

std::string pose(const Body& body) {
  return fmt::format(R"("x": {}, "y": {}, "z": {}, "yaw": {})", body.position.x, body.position.y,
                     body.position.z, body.yaw);
}

}  // namespace

std::string_view name_of(Phase phase) {
  constexpr std::array<std::string_view, 4> names{"playing", "caught", "won", "lost"};
  return names.at(static_cast<std::size_t>(phase));
}

std::string trace_line(const sim::Rules& rules, const sim::State& state) {
  const TraceFields& fields = lab_mode(rules.mode.name).trace;
  std::string players;
  for (const sim::Seat seat : sim::all_seats) {
    const sim::Player& player = state.players[sim::index_of(seat)];
    if (player.fate == sim::Fate::vacant) continue;
    players += fmt::format(R"({}{{{}, "pitch": {}, "light": {}{}}})", players.empty() ? "" : ", ",
                           pose(player.body), player.body.pitch, player.flashlight.shining,
                           fields.of_player(state, seat));
  }
  const sim::Grinny& grinny = state.grinny;
  return fmt::format(
      R"({{"tick": {}, "phase": "{}", "tapes": {}, "exit_open": {}, "players": [{}], )"
      R"("grinny": {{{}, "state": "{}", "seen": {}, "teleports": {}}}{}}})"
      "\n",
      state.tick.count(), name_of(state.phase), state.progress.collected.count(),
      state.progress.exit_open, players, pose(grinny.body), name_of(grinny.state), grinny.seen,
      grinny.teleports, fields.of_game(state));
}

}  // namespace nightshift::lab
