// A session's spectators, and the frames that are held back from them if its host chose a delay.
//
// The delay is counted in ticks of the game, not by the clock. Otherwise a player could pause, and
// wait for a spectator to catch up and say where Grinny is.
#pragma once

#include <list>
#include <vector>

#include "server/session/greeting.hpp"
#include "shared/world/view.hpp"

namespace nightshift::session {

class Spectators {
 public:
  // How far a snapshot's game had got.
  struct DelayedFrame {
    Ticks tick{0};
    Phase phase = Phase::playing;
  };

  explicit Spectators(Greeting greeting)
      : greeting_(std::move(greeting)), delay_(greeting_.spectating.delay) {}

  // Greets the newcomer. If there is a delay, they are sent the snapshot that the others have.
  void add(Peer& peer, bool follows, std::uint32_t request);
  void remove(const Peer& peer);
  const std::vector<Peer*>& peers() const { return peers_; }

  // With a delay, frames are wanted even if nobody is watching, since a spectator may join later.
  bool want_frames() const { return !peers_.empty() || holds_back(); }

  // tell() does not flush.
  void tell(std::string_view frame);
  void show(std::string_view snapshot, DelayedFrame moment);

  // The session has changed to another game, whose delay holds from now on. Once the spectators
  // have seen all that came before, they are greeted again, or left behind if they do not follow.
  void greet_again(Greeting greeting);
  std::vector<Peer*> take_left_behind() { return std::exchange(left_behind_, {}); }

  // Counts one tick, and sends what has now waited long enough.
  void advance();

  bool behind() const { return !held_.empty(); }
  std::size_t held_frames() const { return held_.size(); }
  // The moment that the spectators were last shown; none if there is no delay.
  std::optional<DelayedFrame> moment() const { return holds_back() ? shown_.moment : std::nullopt; }

 private:
  struct Frame {
    Ticks due{0};
    std::string bytes;
    std::optional<DelayedFrame> moment;  // set for a snapshot
    std::unique_ptr<Greeting> greeting;  // in place of the bytes
  };

  bool holds_back() const { return delay_ > Ticks(0) || behind(); }
  void send(std::string_view frame, bool snapshot) const;
  void release(Frame frame);

  Greeting greeting_;  // for the game that the spectators are being shown
  Ticks delay_;
  Ticks elapsed_{0};
  std::vector<Peer*> peers_;
  std::vector<Peer*> unable_to_follow_;  // among the peers
  std::vector<Peer*> left_behind_;       // no longer among them
  std::list<Frame> held_;  // unlike a deque, it takes no memory in a session with no delay
  Frame shown_;
};

}  // namespace nightshift::session
