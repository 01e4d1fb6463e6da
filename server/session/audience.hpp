// The members and spectators of one session, and the messages that tell them of its game.
#pragma once

#include "server/session/showing.hpp"
#include "server/session/spectators.hpp"

namespace nightshift {

class Audience {
 public:
  explicit Audience(Ticks delay) : spectators(delay) {}

  Roster roster;
  Spectators spectators;

  // These send without flushing. The first empties `events`, which Grinny's seat is not told.
  void tell_events(Events& events);
  void tell_result(const Game& game);
  // For one who may have missed it.
  void repeat_result(Peer& peer) const { peer.send(result_); }

  // Each sends a snapshot and flushes. With a `request` it is that request's answer, and so cannot
  // be replaced by a later one.
  void show_member(const Member& member, const Showing& showing, std::uint32_t request = 0);
  void show_spectators(const Showing& showing);

 private:
  void tell(const pb::ServerMessage& message, bool grinny_too);
  void encode_view(std::uint32_t request);

  std::string result_;  // the last game's, as a frame

  // Kept between calls, so that a steady tick allocates nothing.
  View view_;
  View scratch_;
  pb::ServerMessage snapshot_;
  std::string frame_;
};

}  // namespace nightshift
