// Tests that a steady-state tick allocates no memory. This is a separate program because it counts
// every `new`. Lua has a separate heap, which is not counted.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>
#include <utility>

#include "server/session/game.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "tools/lab/bots/bot.hpp"

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
  if (void* block = operator new(size, std::nothrow)) return block;
  throw std::bad_alloc();
}

// Inlined, they look to GCC like a `free` of what came from `new`.
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace nightshift::THIS_FILE {
namespace {

constexpr sim::Seat seat{0};

// A game's steady ticks, and how many of them allocated in each part of the server's work. Such a
// tick has no event, no screen and no new reason of Grinny's.
struct Census {
  int ticks = 0;
  int playing = 0;
  int hashing = 0;
  int showing = 0;

  // A list that is kept from tick to tick still grows now and then.
  int allowance() const { return ticks / 100; }
};

Census census_of(const std::string& mode, const sim::Choices& choices = {}) {
  const std::shared_ptr<const session::Setup> setup = session::load_setup(mode, {});
  const lab::FloorPlan plan(sim::briefing_of(setup->rules));
  const std::unique_ptr<bots::Bot> bot = lab::make_bot("careful", plan, 1);
  const std::array<sim::Command, 1> scene{sim::command::Begin{choices}};
  session::Game game(setup, 1, {&seat, 1}, {}, scene);
  const sim::State& state = game.state();
  View view;
  sim::Events events;
  sim::fill_view(game.rules(), state, seat, view);
  Thought thought;
  Census census;
  while (!has_ended(state.phase) && state.tick < std::chrono::minutes(5)) {
    sim::keep_heard(sim::player_entity(seat), events);
    const sim::Command steer = sim::command::Steer{seat, bot->play(view, events)};
    events.clear();
    while (std::optional<Interaction> request = bot->take_request())
      game.apply(sim::command::Act{seat, std::move(*request)});

    allocations = 0;
    game.apply(steer);
    game.advance(events);
    const bool playing = std::exchange(allocations, 0) > 0;
    sim::state_hash(state);
    const bool hashing = std::exchange(allocations, 0) > 0;
    sim::fill_view(game.rules(), state, seat, view);
    const bool showing = allocations > 0;

    const std::string reason = thought.why;
    game.brain().tell(thought);
    if (!events.empty() || !view.screen.empty() || thought.why != reason) continue;
    ++census.ticks;
    census.playing += playing ? 1 : 0;
    census.hashing += hashing ? 1 : 0;
    census.showing += showing ? 1 : 0;
  }
  return census;
}

void expect_lean_play(const Census& census) {
  EXPECT_GT(census.ticks, 1000);
  EXPECT_LE(census.playing, census.allowance());
  EXPECT_EQ(census.hashing, 0);
}

void expect_lean_play_and_views(const Census& census) {
  expect_lean_play(census);
  EXPECT_LE(census.showing, census.allowance());
}

TEST(SteadyTicks, AllocateNothingInClassic) { expect_lean_play_and_views(census_of("classic")); }
TEST(SteadyTicks, AllocateNothingInOvertime) { expect_lean_play_and_views(census_of("overtime")); }

TEST(SteadyTicks, AllocateNothingInFunhouse) {
  expect_lean_play_and_views(census_of("funhouse"));
  expect_lean_play_and_views(census_of("funhouse", {.opponent = "careful"}));
}

// Its view has panels and objectives in words, which are written afresh each time.
TEST(SteadyTicks, AllocateOnlyForTheViewInNightWatch) {
  const Census census = census_of("night-watch");
  expect_lean_play(census);
  EXPECT_GT(census.showing, 0) << "the count works; if views are lean now, hold them to it";
}

}  // namespace
}  // namespace nightshift::THIS_FILE
