#include "server/session/game.hpp"

#include <cassert>

#include "server/sim/step.hpp"
#include "server/sim/views.hpp"

namespace nightshift::session {

Game::Game(std::shared_ptr<const Setup> setup, std::uint64_t seed, std::span<const sim::Seat> seats,
           ReplaySink sink, std::span<const sim::Command> scene, ReplayKind kind)
    : setup_(std::move(setup)),
      seed_(seed),
      state_(sim::start(setup_->rules, seed)),
      brain_(setup_->brain, seed) {
  if (sink) recorder_.emplace(setup_, seed, state_, std::move(sink), kind);
  for (const sim::Seat seat : seats) apply(sim::command::Join{seat});
  for (const sim::Command& command : scene) apply(command);
  if (recorder_) recorder_->end_frame(state_);
}

void Game::apply(const sim::Command& command) {
  sim::apply(rules(), state_, command);
  if (recorder_ && !recorder_->add(command)) recorder_.reset();
}

void Game::advance(sim::Events& events) {
  assert(!state_.paused && !has_ended(state_.phase));
  for (const sim::Seat seat : sim::all_seats) play_bot(seat);
  const sim::Intent intent = brain_.decide(rules(), state_);
  if (intent != state_.grinny.intent) apply(sim::command::Drive{intent});
  if (recorder_ && brain_.has_replanned()) brain_.tell(recorder_->new_thought());
  const std::size_t earlier = events.size();
  sim::step(rules(), state_, {}, events);
  brain_.hear(std::span(events).subspan(earlier));
  for (std::optional<bots::Driver>& driver : drivers_) {
    if (driver) driver->hear(std::span(events).subspan(earlier));
  }
  if (recorder_) recorder_->end_frame(state_);
}

void Game::play_bot(sim::Seat seat) {
  const sim::Player& player = state_.players[sim::index_of(seat)];
  std::optional<bots::Driver>& driver = drivers_[sim::index_of(seat)];
  if (!player.bot || player.fate == sim::Fate::lost) return driver.reset();
  if (!driver) {
    driver.emplace(setup_->mode().bot.make({rules(), state_, setup_->bot_kit->kit(), seat, seed_}),
                   seat);
  }
  try {
    driver->play(*this);
  } catch (const bots::BotFailed& failure) {
    bot_failures_.emplace_back(failure.what());
    apply(sim::command::Leave{seat});
  }
}

void Game::spectate(View& view) const {
  sim::fill_view(rules(), state_, std::nullopt, view);
  brain_.tell(view.mind->thought);
}

void Game::stop_recording() {
  if (recorder_) recorder_->close();
  recorder_.reset();
}

}  // namespace nightshift::session
