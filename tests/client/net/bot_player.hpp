// A bot that plays in place of a person: it reads a client's frame states and works the controls.
#pragma once

#include "client/net/frame_state.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift {

class BotPlayer {
 public:
  BotPlayer(const lab::FloorPlan& plan, std::uint64_t seed)
      : bot_(lab::make_bot("careful", plan, seed)) {}

  void see(const client::FrameState& frame_state) {
    const std::vector<Event>& news = news_in(frame_state);
    unconsidered_.insert(unconsidered_.end(), news.begin(), news.end());
    if (frame_state.view.tick == considered_) return;
    considered_ = frame_state.view.tick;
    controls_ = bot_->play(frame_state.view, unconsidered_);
    unconsidered_.clear();
  }

  const Input& controls() const { return controls_; }

  // After a cut, the skipped events are in `recent` and not in `fresh`.
  static const std::vector<Event>& news_in(const client::FrameState& frame_state) {
    return frame_state.cut ? frame_state.recent : frame_state.fresh;
  }

 private:
  std::unique_ptr<bots::Bot> bot_;
  std::vector<Event> unconsidered_;
  std::optional<Ticks> considered_;
  Input controls_;
};

}  // namespace nightshift
