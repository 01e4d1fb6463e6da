// Tests that a steady-state tick allocates no memory. This is a separate program because it counts
// every `new`. Lua has a separate heap, which is not counted.
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>
#include <utility>

#include "server/session/game.hpp"
#include "server/session/request_handler.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/views.hpp"
#include "shared/net/udp_channel/server_channel.hpp"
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

// A player's connection as the server has it, with the UDP channel in use and no socket.
struct Talker final : session::Peer, net::Outlet {
  explicit Talker(session::SessionRegistry& registry) : handler(registry, *this) {
    channel.offer_udp(1, secret);
    pb::ClientMessage request;
    request.mutable_hello()->set_version(net::protocol_version);
    request.mutable_hello()->add_capabilities("voice");
    channel.take_frame(request.SerializeAsString());
    request.mutable_join()->set_session("a");
    request.mutable_join()->set_unrecorded(true);
    channel.take_frame(request.SerializeAsString());
    request.mutable_lane_report()->set_use_udp(true);
    channel.take_frame(request.SerializeAsString());
  }

  void send(std::string_view /*frame*/) override {}
  void send_replaceable(std::string_view /*frame*/) override {}
  void send_speech(std::string_view frame) override { channel.send_speech(frame); }
  void flush() override {}
  void write_frame(std::string_view /*frame*/, bool /*replaceable*/) override {}
  void write_datagram(std::string_view /*datagram*/) override { ++datagrams; }

  std::string secret = std::string(net::channel_secret_bytes, 's');
  session::RequestHandler handler;
  net::ServerChannel channel{*this, [this](std::string_view frame) { handler.receive(frame, {}); }};
  int datagrams = 0;
};

TEST(ForwardingSpeech, AllocatesNothingFromOneDatagramToTheOther) {
  session::ModeCache mode_cache(std::vector{session::load_setup("classic", {})});
  session::Archive archive({}, [](const std::function<void()>&) {});
  session::SessionRegistry registry({}, mode_cache, archive);
  Talker speaker(registry);
  Talker listener(registry);
  net::DatagramCipher cipher(net::DatagramCipher::End::client, 1, speaker.secret);
  pb::LaneReport report;
  report.mutable_speech()->set_opus(std::string(60, 'o'));
  for (int packet = 0; packet < 2; ++packet) {
    const std::string_view datagram = cipher.seal('\0' + report.SerializeAsString());
    allocations = 0;
    speaker.channel.take_datagram(datagram);
  }
  EXPECT_EQ(allocations, 0);
  EXPECT_EQ(listener.datagrams, 2);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
