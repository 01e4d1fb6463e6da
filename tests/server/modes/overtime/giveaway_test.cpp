// Tests the line that says what gave a player away.
#include <gmock/gmock.h>

#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

TEST(Giveaways, TellBeingSeenToHideFromAHabit) {
  const auto found = [](bool watched, std::string_view earlier) {
    TrickGame game;
    game.hide_in(earlier);
    game.run_for(1s);
    game.press({.use = true});
    if (watched) game.bring_grinny_to("locker", 3.5F);
    game.hide_in("locker");
    game.hold_breath();
    game.run(1);
    game.bring_grinny_to("locker", 1);
    game.ask(Deed::search);
    return game.giveaway();
  };
  EXPECT_EQ(found(true, "table"), "seen_hiding");
  EXPECT_EQ(found(false, "locker"), "same_hideout");
  EXPECT_EQ(found(false, "table"), "lingering");
}

TEST(Giveaways, BlameAFirstHideOnlyIfItWasInAChase) {
  const auto found = [](Ticks since_seen) {
    TrickGame game;
    game.place_player(8, 6.5F, east);
    game.place_grinny(3, 6.5F, east);
    game.run(1);
    game.steer({.light = false});
    game.place_grinny(3, 6.5F, west);
    game.run_for(since_seen);
    game.hide_in("locker");
    game.hold_breath();
    game.run(1);
    game.bring_grinny_to("locker", 1);
    game.ask(Deed::search);
    return game.giveaway();
  };
  EXPECT_EQ(found(1s), "seen_hiding");
  EXPECT_EQ(found(4s), "light");
}

TEST(Giveaways, NameWhatBeganThePursuit) {
  const auto caught = [](Input input, std::string_view tuning = "") {
    TrickGame game(tuning);
    game.place_player(8, 6.5F, east);
    game.place_grinny(3, 6.5F, east);
    input.yaw = east;
    game.steer(input);
    game.run(15);
    game.steer({.yaw = east, .light = input.light});
    game.command(sim::command::Drive{{.yaw = east, .throttle = 0.5F}});
    return game.giveaway();
  };
  EXPECT_EQ(caught({}), "light");
  EXPECT_EQ(caught({.forward = 1, .light = false}), "steps");
  EXPECT_EQ(caught({.light = false}), "too_near");
  EXPECT_EQ(caught({}, "battery.life = 0.5"), "flat_battery");
}

TEST(Giveaways, AreNotPassedOnWithTheSeat) {
  TrickGame game;
  game.place_player(8, 6.5F, east);
  game.place_grinny(3, 6.5F, east);
  game.command(sim::command::Drive{{.yaw = east, .throttle = 0.5F}});
  ASSERT_NE(game.giveaway(), "");
  game.command(sim::command::Leave{sim::Seat{0}});
  game.run(1);
  game.command(sim::command::Join{sim::Seat{0}});
  EXPECT_EQ(find_kind(game.view().panels, panel_kind::giveaway), nullptr);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
