// A game as its session presents it to each viewer: the rules' view, and what the session adds.
#pragma once

#include "server/session/game.hpp"
#include "server/session/roster.hpp"
#include "server/session/session_options.hpp"
#include "server/session/tally.hpp"

namespace nightshift::session {

struct SessionView {
  const Game& game;
  const SessionOptions& options;
  const Roster& roster;
  const Tally& tally;
  std::uint32_t take;
  bool gathering;  // the session is waiting in the lobby
  bool over;       // the game has ended, or reached a tick limit that the rules do not know of

  void fill(const Member& member, View& view) const;
  // `scratch` is working memory.
  void fill_for_spectators(View& view, View& scratch) const;
  // Blurs the positions in `events` before they are sent to the players. Both views are working
  // memory.
  void muffle(sim::Events& events, View& view, View& scratch) const;

 private:
  void pool_players_views(View& view, View& scratch) const;
  void add_standing(View& view) const;
};

}  // namespace nightshift::session
