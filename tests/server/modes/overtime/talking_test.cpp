// Tests the noise that a voice makes.
#include <gmock/gmock.h>

#include "server/session/game.hpp"
#include "server/session/resimulate.hpp"
#include "server/sim/state_hash.hpp"
#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Talking, IsHeardWithinItsRangeAndGivesThePlayerAway) {
  TrickGame game("voice.range = 8");
  game.place_player(12, 6.5F, east);
  game.steer({.yaw = east, .light = false});
  game.place_grinny(3, 6.5F, east);
  game.talk();
  game.run(sim::talk_time.count());
  EXPECT_EQ(game.noise(), "");
  game.place_grinny(5, 6.5F, east);
  game.run(1);
  EXPECT_EQ(game.noise(), "") << "the player has stopped";
  game.talk();
  EXPECT_EQ(game.noise(), "voice");
  game.command(sim::command::Drive{{.yaw = east, .throttle = 1}});
  EXPECT_EQ(game.giveaway(), "voice");
}

TEST(Talking, IsHeardFromAHideoutAndAnyScriptThatWalksUpOpensIt) {
  TrickGame game;
  game.hide_in("locker");
  game.hold_breath();
  game.run_for(1s);
  game.bring_grinny_to("locker", 1);
  game.run(10);
  EXPECT_THAT(game.events_of("hideout_rattled"), IsEmpty());
  game.talk();
  EXPECT_EQ(game.noise(), "voice");
  game.run(10);
  EXPECT_THAT(game.events_of("hideout_rattled"), SizeIs(1));
  game.steer({.light = false});
  EXPECT_EQ(game.giveaway(), "voice");
}

TEST(Talking, IsInTheHashAndAReplayWithItVerifies) {
  std::string bytes;
  const sim::Seat seat{0};
  session::Game game(session::load_setup("overtime", {}), 1, {&seat, 1},
                     [&](const session::ReplayPiece& piece) { bytes += piece(); });
  const std::uint64_t silent = sim::state_hash(game.state());
  game.apply(sim::command::Talk{seat});
  EXPECT_NE(sim::state_hash(game.state()), silent);
  for (sim::Events events; game.state().tick < 1s;) game.advance(events);
  game.stop_recording();
  replay::Replay replay("talk", bytes);
  EXPECT_EQ(session::resimulate(replay, [](const sim::Rules&, const sim::State&) {}), std::nullopt);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
