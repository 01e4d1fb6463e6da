// The broadcaster: holds a session's members and spectators, and sends them the game's events,
// snapshots and results.
#pragma once

#include "server/session/session_view.hpp"
#include "server/session/spectators.hpp"

namespace nightshift::session {

class Broadcaster {
 public:
  Broadcaster(Greeting greeting, std::shared_ptr<ViewBuffers> buffers)
      : spectators(std::move(greeting)), buffers_(std::move(buffers)) {}

  Roster roster;
  Spectators spectators;

  // The next three functions send without flushing. tell_events() empties `events`, and sends none
  // to Grinny's seat.
  void tell_events(sim::Events& events, const SessionView& session_view);
  // The result of a stopped game goes only to clients that asked for such results. Other clients
  // would mistake it for a game that timed out.
  void tell_result(const Game& game, Secrecy secrecy, bool stopped);
  // Resends the result to a peer that may have missed it.
  void repeat_result(Peer& peer) const { peer.send(result_); }

  // Sends the players an event that is not part of the game, and flushes.
  void tell_players(const Event& event);

  // Each sends a snapshot and flushes. With a `request`, the snapshot is the answer to that
  // request, and so cannot be replaced by a later snapshot.
  void show_member(const Member& member, const SessionView& session_view,
                   std::uint32_t request = 0);
  void show_spectators(const SessionView& session_view);

 private:
  // For the players with human limits, whose events come late.
  void tell_noticed(const SessionView& session_view);

  // Each result is valid until the next call.
  std::string_view encode(const pb::ServerMessage& message);
  std::string_view encode(const sim::Events& events);
  std::string_view encode(const View& view, std::uint32_t request);

  std::string result_;  // the last game's result, as a frame for its players
  std::shared_ptr<ViewBuffers> buffers_;
};

}  // namespace nightshift::session
