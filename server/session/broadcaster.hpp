// The members and spectators of one session, and the messages that tell them of its game.
#pragma once

#include "server/session/session_view.hpp"
#include "server/session/spectators.hpp"

namespace nightshift::session {

class Broadcaster {
 public:
  Broadcaster(Ticks delay, std::shared_ptr<ViewBuffers> buffers)
      : spectators(delay), buffers_(std::move(buffers)) {}

  Roster roster;
  Spectators spectators;

  // These send without flushing. The first empties `events`, which Grinny's seat is not told.
  void tell_events(sim::Events& events, const SessionView& showing);
  // A stopped game's goes only to those who asked: others would take it for one that timed out.
  void tell_result(const Game& game, Secrecy secrecy, bool stopped);
  // For one who may have missed it.
  void repeat_result(Peer& peer) const { peer.send(result_); }

  // For news that is no part of the game. It flushes.
  void tell_players(const Event& event);

  // Each sends a snapshot and flushes. With a `request` it is that request's answer, and so cannot
  // be replaced by a later one.
  void show_member(const Member& member, const SessionView& showing, std::uint32_t request = 0);
  void show_spectators(const SessionView& showing);

 private:
  // Each result is valid until the next call.
  std::string_view encode(const pb::ServerMessage& message);
  std::string_view encode(const sim::Events& events);
  std::string_view encode(const View& view, std::uint32_t request);

  std::string result_;  // the last game's, as a frame for its players
  std::shared_ptr<ViewBuffers> buffers_;
};

}  // namespace nightshift::session
