// Tracks each interaction from its request until the picture shows the server's answer.
#pragma once

#include <optional>

#include "client/net/frame_state.hpp"

namespace nightshift::client {

class Answers {
 public:
  void expect() {
    ++pending_request_;
    waited_ = 0;
  }

  // `latest` is the server's newest view, which the picture lags.
  void receive(const View& latest) {
    if (pending_request_ > 0) --pending_request_;
    due_ = latest.tick;
  }

  void update(double dt, const FrameState& frame_state) {
    waited_ += dt;
    const Ticks shown = frame_state.view.tick;
    if (due_ && (shown >= *due_ || frame_state.cut)) due_.reset();
    if (waited_ > patience) *this = {};
  }

  bool is_pending() const { return pending_request_ > 0 || due_.has_value(); }

 private:
  static constexpr double patience = 10;  // seconds; answers are lost if the connection drops

  int pending_request_ = 0;
  std::optional<Ticks> due_;
  double waited_ = 0;
};

}  // namespace nightshift::client
