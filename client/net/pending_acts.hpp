// Tracks each interaction from its request until the picture shows the server's answer.
#pragma once

#include <optional>

#include "client/net/frame_state.hpp"

namespace nightshift::client {

class Answers {
 public:
  void expect() {
    ++unanswered_;
    waited_ = 0;
  }

  // `latest` is the server's newest view, which the picture lags.
  void receive(const View& latest) {
    if (unanswered_ > 0) --unanswered_;
    due_ = latest.tick;
  }

  void update(double dt, const FrameState& moment) {
    waited_ += dt;
    const Ticks shown = moment.view.tick;
    if (due_ && (shown >= *due_ || moment.cut)) due_.reset();
    if (waited_ > patience) *this = {};
  }

  bool is_pending() const { return unanswered_ > 0 || due_.has_value(); }

 private:
  static constexpr double patience = 10;  // seconds; answers are lost if the connection drops

  int unanswered_ = 0;
  std::optional<Ticks> due_;
  double waited_ = 0;
};

}  // namespace nightshift::client
