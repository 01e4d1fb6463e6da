// Plays one seat of a scenario, by its cues or as its bot.
#pragma once

#include "tools/lab/scenario/guide.hpp"
#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// A cue that could not be played.
struct Hitch {
  std::size_t line = 0;
  std::string expected;
  std::string happened;
};

class Actor {
 public:
  // The scenario and the game must outlive the actor. `print` takes what a bot's script prints.
  Actor(const Scenario& scenario, sim::Seat seat, const session::Game& game,
        bots::LuaBot::Print print);

  // Gives the game this seat's commands for the next tick. Throws BotFailed.
  void act(session::Game& game, const Moment& now, const sim::Events& events);

  const std::optional<Hitch>& hitch() const { return hitch_; }

  // What the next cue is waiting for, other than its time; empty if nothing.
  std::string waiting_for(const Moment& now) const;

 private:
  bool is_due(const Cue& cue, const Moment& now);
  void play(const Cue& cue, session::Game& game, const Moment& now);
  void choose(const Cue& cue, session::Game& game, const Moment& now);
  void walk(const session::Game& game, const Moment& now, Input& input);

  const Scenario& scenario_;
  sim::Seat seat_;
  std::span<const Cue> cues_;  // those that are still to come
  std::optional<bots::Driver> bot_;

  const Cue* playing_ = nullptr;
  std::optional<Ticks> ready_since_;  // when the next cue's `wait` began
  Ticks busy_until_{0};
  std::optional<Facing> facing_;
  float pitch_ = 0;
  Input pressed_;  // the buttons that are down for this tick only
  std::unique_ptr<Guide> guide_;
  std::optional<Hitch> hitch_;
};

}  // namespace nightshift::lab::scenarios
