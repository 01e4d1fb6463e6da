// Tests a first game's lesson.
#include <gmock/gmock.h>

#include "server/sim/senses.hpp"
#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Lesson, KeepsGrinnyAndTheTapeAwayUntilEachStepHasBeenTried) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Begin{{.lesson = true}});
  const auto step = [&] { return game.view().objectives.back().kind; };
  game.steer({.forward = 1, .yaw = east});
  game.run_for(2min);
  EXPECT_EQ(game.grinny().state, sim::GrinnyState::hiding);
  EXPECT_TRUE(game.player().flashlight.shining) << "the battery lasts";
  EXPECT_EQ(step(), "learn_light");
  game.steer({.forward = 1, .yaw = west, .light = false});
  game.run_for(4s);
  EXPECT_EQ(step(), "learn_creep");
  game.steer({.forward = 0.4F, .yaw = south});
  game.run_for(2s);
  EXPECT_EQ(step(), "learn_hiding");
  game.hide_in("locker");
  game.run_for(5s);
  EXPECT_EQ(step(), "learn_breath");
  EXPECT_THAT(game.events_of("tape_appeared"), IsEmpty());
  game.hold_breath();
  game.run_for(30s);
  EXPECT_EQ(game.events_of("lesson_learnt").back().count, 0);
  EXPECT_EQ(step(), "find_tape");
  EXPECT_THAT(game.events_of("grinny_woke"), SizeIs(1));
}

TEST(Lesson, TeachesGrinnyNothing) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Begin{{.lesson = true}});
  game.hide_in("locker");
  game.run_for(1s);
  game.press({.use = true});
  EXPECT_FALSE(sim::reaches_grinny(game.events_of("hideout_left").at(0)));
}

TEST(Lesson, IsNotLearntByABot) {
  TrickGame game;
  game.state = sim::start(game.rules, 1);
  game.command(sim::command::Join{sim::Seat{0}});
  game.command(sim::command::Join{sim::Seat{1}, true});
  game.command(sim::command::Begin{{.lesson = true}});
  game.steer({.light = false}, sim::Seat{1});
  game.run_for(4s);
  EXPECT_EQ(game.view().objectives.back().kind, "learn_light");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
