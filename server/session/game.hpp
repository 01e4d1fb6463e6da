// One game from start to end: the state, the controllers that run on the server, and the recording
// if there is one.
#pragma once

#include "server/bots/driver.hpp"
#include "server/session/recorder.hpp"
#include "server/session/setup.hpp"

namespace nightshift::session {

// The server and the lab both run games through this class, which is why their hashes agree.
class Game {
 public:
  // Tick 0, with players in these seats. With no `sink`, nothing is recorded. The commands of
  // `scene` are taken after the players have joined; a Begin with a bad save throws BadSave.
  Game(std::shared_ptr<const Setup> setup, std::uint64_t seed, std::span<const sim::Seat> seats,
       ReplaySink sink = {}, std::span<const sim::Command> scene = {},
       ReplayKind kind = ReplayKind::whole);

  // Takes effect at once, between ticks.
  void apply(const sim::Command& command);

  // Runs one tick, and adds what happened to `events`. The game must not be paused or have ended.
  void advance(sim::Events& events);

  // Closes the recording. Nothing more is added to it.
  void stop_recording();

  // Fills `view` for a spectator, with Grinny's mind. It changes nothing in the game.
  void spectate(View& view) const;

  // New limits for a program that plays in this seat.
  bots::HumanLimits human_limits(sim::Seat seat) const {
    return {rules(), *setup_->mode().noticing, seat, seed_};
  }

  ai::Brain& brain() { return brain_; }
  const ai::Brain& brain() const { return brain_; }
  const sim::Rules& rules() const { return setup_->rules; }
  const sim::State& state() const { return state_; }
  std::uint64_t seed() const { return seed_; }
  const std::vector<ai::ScriptFailure>& script_errors() const { return brain_.errors(); }
  // Why each bot that has failed since the last call did so. Such a bot leaves the game.
  std::vector<std::string> take_bot_failures() { return std::exchange(bot_failures_, {}); }

 private:
  void play_bot(sim::Seat seat);

  std::shared_ptr<const Setup> setup_;
  std::uint64_t seed_;
  sim::State state_;
  ai::Brain brain_;
  sim::BySeat<std::optional<bots::Driver>> drivers_;  // of the seats that the server plays
  std::vector<std::string> bot_failures_;
  std::optional<Recorder> recorder_;
};

}  // namespace nightshift::session
