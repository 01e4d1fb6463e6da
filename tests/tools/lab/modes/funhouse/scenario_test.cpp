// Tests Funhouse's extension of the scenario language, and its failure messages.
#include <gmock/gmock.h>

#include "tests/support/error_message.hpp"
#include "tools/lab/scenario/scenario_file.hpp"
#include "tools/lab/scenario/trial.hpp"

namespace nightshift::lab::scenarios::THIS_FILE {
namespace {

using testing::Contains;
using testing::FieldsAre;
using testing::HasSubstr;

Scenario load(const std::string& text) { return load_scenario({"s.toml", text}, "s.toml"); }

// Two players, a shut door apart. The first shoves the door on their other side.
std::vector<Breach> breaches_of(const std::string& expectation) {
  const Scenario scenario = load(R"(mode = 'funhouse'
opponent = 'player'
duration = 1
tuning.maze.layout.door_share = 1
scene.player = { at = [0, -1.2], facing = 'north' }
scene.player2 = { at = [0, 4.6] }
input = { time = 0.5, shove = true }
expect.)" + expectation);
  return run_trial(scenario, scenario.scenes.at(0), 0).breaches;
}

TEST(MazeConditions, CountAnEventOnceAndTellWhoHeardItHowAndFromWhere) {
  for (const std::string truth :
       {"count(door_shoved) == 1 and hears(player2, door_shoved, [0, 2.3], next_door)",
        "sees(player, [0, -2.3]) and not sees(player2, [0, -2.3]) and door([0, 2.3]) == shut",
        "player.cell == 0 and player2.ring == 1 and rings == 3 and cause == none"})
    EXPECT_TRUE(breaches_of("eventually = '" + truth + "'").empty()) << truth;
  for (const std::string falsehood :
       {"hears(player, door_shoved)", "hears(player2, door_shoved, far)",
        "hears(player2, door_shoved, [0, 6.9])", "count(door_shoved) > 1", "sees(player, grinny)",
        "grinny.speed > 0"})
    EXPECT_TRUE(breaches_of("never = '" + falsehood + "'").empty()) << falsehood;
}

TEST(MazeFailures, SayHowTheRoundStood) {
  const std::vector<Breach> breaches = breaches_of("at_end = 'stage == verdict'");
  ASSERT_EQ(breaches.size(), 1U);
  EXPECT_THAT(breaches[0].circumstances, Contains(FieldsAre("grinny", "absent")));
  EXPECT_THAT(
      breaches[0].circumstances,
      Contains(FieldsAre("maze", HasSubstr("player2 at [0.0, 4.6], lamp burning, a bulb"))));
}

TEST(MazeScenarios, EachMistakeIsNamed) {
  const std::string maze = "mode = 'funhouse'\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"cells = 19", "s.toml:1: 'cells' needs mode = \"funhouse\""},
      {"input.shove = true", "'shove' needs mode = \"funhouse\""},
      {"input.when = 'player.bulb'", "'player.bulb' needs mode = \"funhouse\""},
      {maze + "opponent = 'lurk'", "The opponent is one of hunter, lurker,"},
      {maze + "cells = 20", "s.toml:2: A maze has 19, 37 or 91 cells."},
      {maze + "players = 2", "the opponent decides this"},
      {maze + "input.player = 2", "there is no player2 against this opponent"},
      {maze + "opponent = 'idle'\ninput.player = 2", "a bot plays player2"},
      {maze + "opponent = 'idle'\nbot = 'careful'\ninput.use = true", "no bot would play"},
      {maze + "input.shown = 1", "'shown' goes with flash = true"},
      {maze + "scene.player.facing = 'north'", "needs 'at'"},
      {maze + "scene.player = { at = [0, 0], facing = 'grinny' }", "must place the body"},
      {maze + "cells = 19\nscene.player.at = [0, 13.8]", "s.toml:3: [0, 13.8] is outside a maze"},
      {maze + "opponent = 'player'\nscene.grinny.at = [0, 0]", "only when both have missed"},
      {maze + "input.when = 'swing([0, -1]) > 0'", "the nearest is at [0.00, -2.30]"},
      {maze + "input.when = 'door(player) == shut'", "door takes a sill"},
      {maze + "input.when = 'sees(grinny, player)'", "unknown player 'grinny'"},
      {maze + "input.when = 'hears(player)'", "hears takes a player and a sound"},
      {maze + "input.when = 'hears(player, whine, near)'", "unknown grade 'near'"},
      {maze + "input.when = 'hears(player, whine, far, here)'", "one grade and one sill"},
      {maze + "input.when = 'event(vent_rattle)'", "unknown event 'vent_rattle'"},
  };
  for (const auto& mistake : cases) {
    EXPECT_THAT(error_from([&] { load(mistake.first + "\nexpect.never = 'time < 0'"); }),
                HasSubstr(mistake.second));
  }
}

}  // namespace
}  // namespace nightshift::lab::scenarios::THIS_FILE
