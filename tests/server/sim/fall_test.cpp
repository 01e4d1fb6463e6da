// Tests what a fall out of the level does, where no scenario can show it.
#include <gtest/gtest.h>

#include "tests/support/classic_game.hpp"
#include "tests/support/night_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(Fall, CannotBeUndoneByJoiningAgain) {
  ClassicGame game;
  game.command(sim::command::Join{sim::Seat{1}});
  game.place_player(50, 0);
  game.run(120);
  EXPECT_EQ(game.events_of(event_kind::fell).size(), 1);
  EXPECT_EQ(game.state.phase, Phase::playing);
  game.command(sim::command::Leave{sim::Seat{0}});
  game.command(sim::command::Join{sim::Seat{0}});
  EXPECT_EQ(game.player().fate, sim::Fate::lost);
}

TEST(Fall, SendsGrinnyBackToItsStart) {
  ClassicGame game = hunt();
  game.place_grinny(50, 0);
  game.run(120);
  EXPECT_EQ(game.grinny().body.position, game.rules.places.grinny.at);
}

TEST(Fall, EndsANight) {
  NightGame game;
  game.player().body.position = {-50, 0, 0};
  game.run(Ticks(120));
  EXPECT_EQ(game.state.phase, Phase::lost);
}

TEST(Fall, SendsBackAPlayerWhoIsWaitingForADuel) {
  ClassicGame game(rules_of("funhouse"));
  game.command(sim::command::Begin{{.opponent = "player"}});
  game.place_player(50, 0);
  game.run(120);
  EXPECT_EQ(game.player().body.position, game.rules.places.spawns.front().at);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
