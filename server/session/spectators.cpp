#include "server/session/spectators.hpp"

namespace nightshift::session {

void Spectators::add(Peer& peer, bool follows, std::uint32_t request) {
  peers_.push_back(&peer);
  if (!follows) unable_to_follow_.push_back(&peer);
  peer.send_message(greeting_.answer_to(request));
  if (!moment()) return;
  peer.send_replaceable(shown_.bytes);
  peer.flush();
}

void Spectators::remove(const Peer& peer) {
  std::erase(peers_, &peer);
  std::erase(unable_to_follow_, &peer);
  std::erase(left_behind_, &peer);
}

void Spectators::tell(std::string_view frame) {
  if (!holds_back()) {
    send(frame, false);
  } else {
    held_.push_back({elapsed_ + delay_, std::string(frame)});
  }
}

void Spectators::show(std::string_view snapshot, DelayedFrame moment) {
  if (!holds_back()) {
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

void Spectators::greet_again(Greeting greeting) {
  const Ticks delay = std::exchange(delay_, greeting.spectating.delay);
  Frame frame{.due = elapsed_ + delay, .greeting = std::make_unique<Greeting>(std::move(greeting))};
  if (held_.empty()) {
    release(std::move(frame));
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
  if (frame.greeting) {
    greeting_ = std::move(*frame.greeting);
    shown_ = {};
    for (Peer* peer : std::exchange(unable_to_follow_, {})) {
      std::erase(peers_, peer);
      left_behind_.push_back(peer);
    }
    if (!peers_.empty()) net::append_frame(greeting_.answer_to(0), frame.bytes);
  }
  send(frame.bytes, frame.moment.has_value());
  if (frame.moment) shown_ = std::move(frame);
}

}  // namespace nightshift::session
