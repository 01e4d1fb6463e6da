// A session's spectators, and the frames that are held back from them if its host chose a delay.
//
// The delay is counted in ticks of the game, not by the clock. Otherwise a player could pause, and
// wait for a spectator to catch up and say where Grinny is.
#pragma once

#include <list>
#include <vector>

#include "server/session/peer.hpp"
#include "shared/world/view.hpp"

namespace nightshift::session {

class Spectators {
 public:
  // How far a snapshot's game had got.
  struct DelayedFrame {
    Ticks tick{0};
    Phase phase = Phase::playing;
  };

  explicit Spectators(Ticks delay) : delay_(delay) {}

  // If there is a delay, the newcomer is sent the snapshot that the others have.
  void add(Peer& peer);
  void remove(const Peer& peer) { std::erase(peers_, &peer); }
  const std::vector<Peer*>& peers() const { return peers_; }

  // With a delay, frames are wanted even if nobody is watching, since a spectator may join later.
  bool want_frames() const { return !peers_.empty() || delay_ > Ticks(0); }

  // tell() does not flush.
  void tell(std::string_view frame);
  void show(std::string_view snapshot, DelayedFrame moment);

  // Counts one tick, and sends what has now waited long enough.
  void advance();

  bool behind() const { return !held_.empty(); }
  std::size_t held_frames() const { return held_.size(); }
  // The moment that the spectators were last shown; none if there is no delay.
  std::optional<DelayedFrame> moment() const { return shown_.moment; }

 private:
  struct Frame {
    Ticks due{0};
    std::string bytes;
    std::optional<DelayedFrame> moment;  // set for a snapshot
  };

  void send(std::string_view frame, bool snapshot) const;
  void release(Frame frame);

  Ticks delay_;
  Ticks elapsed_{0};
  std::vector<Peer*> peers_;
  std::list<Frame> held_;  // unlike a deque, it takes no memory in a session with no delay
  Frame shown_;
};

}  // namespace nightshift::session
