// The members and spectators of one session, and the messages that tell them of its game.
#pragma once

#include <optional>
#include <vector>

#include "server/session/game.hpp"
#include "server/session/input_queue.hpp"
#include "server/session/peer.hpp"

namespace nightshift {

// A peer in a seat.
struct Member {
  Peer* peer;
  std::optional<Seat> seat;  // none for Grinny's
  bool predicts;             // a late input is waited for; else the last one holds
  InputQueue inputs;
  Ticks steps_owed{0};  // what is left of a lockstep request
  std::uint32_t step_request = 0;
};

// A game as its session presents it.
struct Showing {
  const Game& game;
  std::uint32_t take;
  bool over;  // it has ended, or reached a tick limit that the rules know nothing of

  void fill(const Member& member, View& view) const;
};

class Audience {
 public:
  std::vector<Member> members;  // Grinny's seat if it is taken, and then the players' in order
  std::vector<Peer*> spectators;

  // Null for a spectator.
  Member* member(const Peer& peer);
  std::vector<Seat> seats() const;  // the players'
  bool has_players() const { return !members.empty() && members.back().seat; }
  bool has_grinny() const { return !members.empty() && !members.front().seat; }

  // These send without flushing. The first empties `events`, which Grinny's seat is not told.
  void tell_events(Events& events);
  void tell_result(const Game& game);

  // Each sends a snapshot and flushes. With a `request` it is that request's answer, and so cannot
  // be replaced by a later one.
  void show_member(const Member& member, const Showing& showing, std::uint32_t request = 0);
  void show_spectators(const Showing& showing);

 private:
  void tell(const pb::ServerMessage& message, bool grinny_too);
  void encode_view(std::uint32_t request);

  // Kept between calls, so that a steady tick allocates nothing.
  View view_;
  pb::ServerMessage snapshot_;
  std::string frame_;
};

}  // namespace nightshift
