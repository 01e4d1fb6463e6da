#include "server/session/spectators.hpp"

namespace nightshift::session {

void Spectators::add(Peer& peer) {
  peers_.push_back(&peer);
  if (!shown_.moment) return;
  peer.send_replaceable(shown_.bytes);
  peer.flush();
}

void Spectators::tell(std::string_view frame) {
  if (delay_ == Ticks(0)) {
    send(frame, false);
  } else {
    held_.push_back({elapsed_ + delay_, std::string(frame)});
  }
}

void Spectators::show(std::string_view snapshot, DelayedFrame moment) {
  if (delay_ == Ticks(0)) {
    send(snapshot, true);
    return;
  }
  Frame frame{elapsed_ + delay_, std::string(snapshot), moment};
  if (held_.empty() && moment.tick == Ticks(0)) {
    // A game that has not advanced has no secrets, and the spectators need something to look at.
    release(std::move(frame));
  } else if (!held_.empty() && held_.back().moment && held_.back().due == frame.due) {
    // Requests can cause any number of snapshots between two ticks.
    held_.back() = std::move(frame);
  } else {
    held_.push_back(std::move(frame));
  }
}

void Spectators::advance() {
  ++elapsed_;
  for (; !held_.empty() && held_.front().due <= elapsed_; held_.pop_front())
    release(std::move(held_.front()));
}

void Spectators::send(std::string_view frame, bool snapshot) const {
  for (Peer* peer : peers_) {
    if (snapshot) {
      peer->send_replaceable(frame);
      peer->flush();
    } else {
      peer->send(frame);
    }
  }
}

void Spectators::release(Frame frame) {
  send(frame.bytes, frame.moment.has_value());
  if (frame.moment) shown_ = std::move(frame);
}

}  // namespace nightshift::session
