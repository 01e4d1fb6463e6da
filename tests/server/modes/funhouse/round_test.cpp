#include <gtest/gtest.h>

#include <set>

#include "tests/server/modes/funhouse/funhouse_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using funhouse::Cause;
using funhouse::Party;

constexpr EntityId rival = sim::player_entity(second);

float opening(const BareFunhouseGame& game) {
  const View view = game.view();
  const Entity* door = find_kind(view.entities, entity_kind::door);
  return door != nullptr ? door->progress : 0;
}

// The first player is at the middle cell's north door, and the second is beyond it.
BareFunhouseGame at_the_door(float rival_x, const std::string& tuning = "") {
  BareFunhouseGame game("player", tuning);
  game.place_player(0, -1.5F, north, first);
  game.place_player(rival_x, -4.4F, south, second);
  game.run(2);
  game.events.clear();
  return game;
}

TEST(MazeDoors, AHandHoldsADoorAtACrackUntilItsOwnerWalksOn) {
  BareFunhouseGame game = at_the_door(1.5F);
  game.steer({.use = true});
  game.run(180);
  EXPECT_NEAR(opening(game), 0.42, 0.01);
  EXPECT_TRUE(game.state.open_doors.none());
  game.steer({.forward = 0.5F, .use = true});
  game.run(150);
  EXPECT_LT(game.player().body.position.z, -3);
  game.steer({});
  game.run(150);
  EXPECT_TRUE(game.own().round.moving.empty());
  for (const auto kind : {event_kind::footfall, event_kind::door_shoved, event_kind::door_slapped})
    EXPECT_TRUE(game.events_of(kind).empty()) << kind;
}

TEST(MazeDoors, ADoorNeverShutsOnABody) {
  BareFunhouseGame game = at_the_door(1.5F);
  game.steer({.shove = true});
  game.run(15);
  game.place_player(0, -2.3F);
  game.run(400);
  EXPECT_EQ(game.state.open_doors.count(), 1);
  game.place_player(0, 0);
  game.run(60);
  EXPECT_EQ(game.heard(event_kind::door_slapped).size(), 1);
}

TEST(MazeDoors, AMirrorDoesNotOpen) {
  BareFunhouseGame game = at_the_door(0);
  const std::size_t door = door_number(game.view().self->usable);
  std::any_cast<funhouse::MazeState&>(game.state.mode_state.value).round.doors.reset(door);
  game.steer({.forward = 1, .use = true, .shove = true});
  game.run(120);
  EXPECT_EQ(game.view().self->usable, EntityId::none);
  EXPECT_GT(game.player().body.position.z, -2);
  // Nor does it pass a sound, which has two other doors to go round by.
  EXPECT_TRUE(game.heard(event_kind::whine).empty());
}

TEST(MazeLight, APeekShowsOnlyTheSliver) {
  for (const auto& [aside, shown] : {std::pair(0.2F, true), std::pair(1.0F, false)}) {
    BareFunhouseGame game = at_the_door(aside);
    EXPECT_FALSE(game.sees(rival));
    game.steer({.use = true});
    game.run(20);
    EXPECT_FALSE(game.sees(rival)) << "the gap is still a hairline";
    game.run(40);
    EXPECT_EQ(game.sees(rival), shown) << aside;
  }
}

TEST(MazeLight, ALampCatchesAtOnceLateOrWithAStutter) {
  BareFunhouseGame game("lurker",
                        "maze.lamp = {late_share = 0.3, stutter_share = 0.3, recovery = 100}");
  game.place_grinny(0, 9.2F);
  std::map<std::string, int> patterns;
  for (int entry = 0; entry < 60; ++entry) {
    game.place_player(0, entry % 2 == 0 ? 0 : -4.6F);
    std::string pattern;
    for (int tick = 0; tick < 57; ++tick) {
      game.run(1);
      if (const char now = game.light() > 0 ? '*' : '.'; !pattern.ends_with(now)) pattern += now;
    }
    ++patterns[pattern];
  }
  EXPECT_EQ(patterns.size(), 3);
  for (const char* pattern : {"*", ".*", ".*.*"}) EXPECT_GT(patterns[pattern], 8) << pattern;
}

TEST(MazeLight, SteppingOutAndBackDoesNotRenewALamp) {
  BareFunhouseGame game = stand_off();
  game.run(500);
  EXPECT_GT(game.light(), 0);
  game.run(20);
  EXPECT_EQ(game.light(), 0);
  game.place_player(0, 4.6F);
  game.run(60);
  EXPECT_EQ(game.light(), 1);
  game.place_player(0, 1.5F);
  game.run(30);
  EXPECT_EQ(game.light(), 0);
}

TEST(MazeLight, ChalkPointsTheWayThatItsOwnerLeftAndOnlyTheySeeIt) {
  BareFunhouseGame game = stand_off();
  game.place_player(0, 4.6F);
  game.run(1);
  const auto marks_in_the_middle = [&](sim::Seat seat) {
    std::vector<Entity> marks = game.view(seat).entities;
    std::erase_if(marks, [](const Entity& entity) {
      return entity.kind != entity_kind::chalk || entity.position != glm::vec3(0);
    });
    return marks;
  };
  ASSERT_EQ(marks_in_the_middle(first).size(), 1);
  EXPECT_NEAR(std::abs(marks_in_the_middle(first)[0].yaw), south, 0.001);
  EXPECT_TRUE(marks_in_the_middle(second).empty());
  game.run(3600);
  EXPECT_TRUE(marks_in_the_middle(first).empty());
}

TEST(MazeSound, ADoorAjarLetsAPlayerHearACellFarther) {
  BareFunhouseGame game = at_the_door(0);
  game.place_player(0, -9.2F, south, second);
  game.run(180);
  EXPECT_TRUE(game.heard(event_kind::whine).empty());
  game.steer({.use = true});
  game.run(100);
  ASSERT_FALSE(game.heard(event_kind::whine).empty());
  EXPECT_EQ(game.heard(event_kind::whine)[0].position, glm::vec3(0, 0, -2.3F));
}

TEST(MazeSound, AVoiceTellsOnlyTheDoorThatItCameByAndHowLoudItIs) {
  const auto source = [](float x, float z, const std::string& tuning = "") {
    BareFunhouseGame game = at_the_door(0, tuning);
    game.place_player(x, z, south, second);
    game.run(1);
    return game.rules.mode.carry_voice(game.rules, game.state, second, first);
  };
  const glm::vec3 next_door = source(0, -4.4F).value();
  EXPECT_NEAR(next_door.x, 0, 0.01);
  EXPECT_EQ(source(1, -5), next_door);
  EXPECT_LT(source(0, -9.2F).value().z, next_door.z);
  EXPECT_EQ(source(0, -9.2F, "maze.sound.voice = 5"), std::nullopt);
}

TEST(MazeFlash, TheFrameIsNarrowAndTheReachShort) {
  const auto hits = [](float yaw, float pitch, const std::string& tuning = "") {
    BareFunhouseGame game = stand_off(tuning);
    game.steer({.yaw = yaw, .pitch = pitch});
    game.flash(first);
    return !game.own().round.claims.empty();
  };
  EXPECT_TRUE(hits(0.2F, 0));
  EXPECT_FALSE(hits(0.3F, 0));
  EXPECT_TRUE(hits(0, -0.6F));
  EXPECT_FALSE(hits(0, 0.3F));
  EXPECT_FALSE(hits(0, 0, "seen.lit_range = 2.9"));
}

TEST(MazeFlash, ItHitsInTheDarkButNotThroughAShutDoor) {
  BareFunhouseGame dark = stand_off("maze.lamp.life = 0.1");
  EXPECT_FALSE(dark.sees(rival));
  dark.flash(first);
  EXPECT_TRUE(dark.sees(rival));
  EXPECT_EQ(dark.verdict().winner, Party::first);

  BareFunhouseGame shut = at_the_door(0);
  shut.run(20);
  shut.flash(first);
  EXPECT_TRUE(shut.own().round.claims.empty());
}

TEST(MazeFlash, ItIsJudgedAgainstWhatWasShownUpTo200MillisecondsAgo) {
  for (const auto& [delay, hits] : {std::pair(11, true), std::pair(12, false)}) {
    BareFunhouseGame game = stand_off();
    const Ticks shown = game.state.tick;
    game.place_player(1.8F, 0, south, second);
    game.run(delay);
    game.flash(first, shown);
    EXPECT_EQ(game.own().round.seekers[0].photograph->subject.has_value(), hits) << delay;
  }
}

TEST(MazeFlash, TheEarlierTickWinsWhicheverArrivesFirst) {
  BareFunhouseGame game = stand_off();
  const Ticks earlier = game.state.tick;
  game.run(1);
  game.flash(first);
  game.run(9);
  EXPECT_EQ(game.own().stage, funhouse::Stage::seeking);
  game.flash(second, earlier);
  EXPECT_EQ(game.verdict().winner, Party::second);
}

TEST(MazeFlash, TheSameTickIsADrawAndEachSeesTheirOwnPhotograph) {
  BareFunhouseGame game = stand_off();
  const Ticks shown = game.state.tick;
  game.flash(first, shown);
  game.run(8);
  game.flash(second, shown);
  EXPECT_EQ(game.verdict().winner, std::nullopt);
  for (const sim::Seat seat : {first, second})
    EXPECT_NE(find_owned(game.view(seat), entity_kind::photograph, sim::player_entity(seat)),
              nullptr);
  game.run(241);
  EXPECT_EQ(game.own().rounds, 2);
  EXPECT_EQ(game.own().scores, (std::array<std::uint32_t, 3>{0, 0, 0}));
}

TEST(MazeFlash, ThePhotographHasItsSubjectWhereTheyWereShown) {
  BareFunhouseGame game = stand_off();
  const Ticks shown = game.state.tick;
  game.place_player(1.8F, 0, south, second);
  game.run(5);
  game.flash(first, shown);
  game.verdict();
  const View view = game.view(second);
  EXPECT_EQ(find_entity(view, rival)->position, glm::vec3(0, 0, -1.5F));
  EXPECT_EQ(find_kind(view.entities, entity_kind::photograph)->position, glm::vec3(0, 1.6F, 1.5F));
}

TEST(MazeFlash, OneThatWasOnItsWayBeatsGrinnysHands) {
  BareFunhouseGame game("hunter");
  game.place_player(0, 1);
  game.place_grinny(0, 0);
  while (game.own().round.claims.empty() && game.state.tick < Ticks(600)) game.run(1);
  const Ticks seized = game.state.tick;
  game.run(8);
  game.flash(first, seized - Ticks(1));
  EXPECT_EQ(game.verdict().cause, Cause::photographed);
  EXPECT_EQ(game.verdict().winner, Party::first);
}

TEST(MazeGrinny, ItIsStartledForLessTimeByOneWhomItHeardComing) {
  const auto moment_after = [](const Input& approach) {
    BareFunhouseGame game("lurker");
    game.place_player(0, 4.6F);
    game.place_grinny(1.7F, -0.8F);
    game.steer(approach);
    while (!game.sees(sim::grinny_entity) && game.state.tick < Ticks(600)) game.run(1);
    return game.own().round.grinny_held - game.state.tick;
  };
  EXPECT_EQ(moment_after({.forward = 0.5F, .use = true}), Ticks(48));
  EXPECT_EQ(moment_after({.forward = 1, .use = true}), Ticks(30));
}

TEST(MazeGrinny, UntilItHasBeenHeardForLongEnoughItStopsAtArmsLength) {
  BareFunhouseGame game("hunter", "maze.grinny.warning = 5");
  game.place_player(0, 1.5F);
  game.place_grinny(0, -1.5F);
  game.command(sim::command::Drive{{.yaw = south, .throttle = 1}});
  game.run(290);
  EXPECT_NEAR(flat_distance(game.player().body.position, game.grinny().body.position), 0.9, 0.05);
  EXPECT_TRUE(game.own().round.claims.empty());
  EXPECT_EQ(game.verdict().cause, Cause::caught);
}

TEST(MazeGrinny, ALesserSoundDoesNotDrownAFlashBeforeItsNextThought) {
  BareFunhouseGame game("lurker");
  game.place_player(0, 4.6F, south);
  game.place_grinny(0, 0);
  game.run(88);
  game.flash(first);
  game.run(5);
  ASSERT_EQ(game.events_of(event_kind::panting).size(), 1);
  View view;
  sim::fill_grinnys_view(game.rules, game.state, view);
  EXPECT_EQ(view.mind->senses.noises.at(0).kind, event_kind::flash);
}

TEST(MazeMatch, AFlashBeatsClosingTimeOnTheSameTick) {
  BareFunhouseGame game = stand_off("maze.match.closing_time = 1");
  game.run(32);
  game.flash(first, Ticks(60));
  EXPECT_EQ(game.verdict().cause, Cause::photographed);
  EXPECT_EQ(game.verdict().winner, Party::first);
}

TEST(MazeMatch, ThreeRoundsWinAndEachHasANewMaze) {
  BareFunhouseGame game = stand_off("maze.layout.door_share = 0.6");
  std::set<std::string> mazes;
  for (const sim::Seat winner : {second, first, second, first, second}) {
    ASSERT_EQ(game.state.phase, Phase::playing);
    mazes.insert(game.own().round.doors.to_string());
    game.place_player(0, 1.5F, north, first);
    game.place_player(0, -1.5F, south, second);
    game.run(2);
    game.flash(winner);
    game.verdict();
    game.run(241);
  }
  EXPECT_EQ(mazes.size(), 5);
  EXPECT_EQ(game.state.phase, Phase::lost);
  EXPECT_EQ(game.view(first).phase, Phase::lost);
  EXPECT_EQ(game.view(second).phase, Phase::won);
}

TEST(MazeMatch, TheArrowLeadsOutOfARingThatIsClosing) {
  BareFunhouseGame game("player", "maze.match = {last_ring = 40, warning = 15}");
  game.place_player(0, -13.8F, north, first);
  game.place_player(0, 13.8F, north, second);
  game.run(301);
  const Objective way = game.view().objectives.at(0);
  ASSERT_EQ(way.kind, objective_kind::move_in);
  const auto& beyond = hex_grid::doorways().at(door_number(way.target)).cells;
  const glm::vec3 refuge = hex_grid::cells()[std::ranges::min(beyond)].centre;
  game.place_player(refuge.x, refuge.z);
  game.run(900);
  EXPECT_EQ(game.verdict().winner, Party::first);
  EXPECT_EQ(game.verdict().cause, Cause::shut_in);
}

TEST(MazeMatch, TwoWhoNeverMoveDrawInUnderFourMinutesAndTheGameStillEnds) {
  BareFunhouseGame game = stand_off("maze.match.most_rounds = 1");
  game.run(4 * 60 * 60 - 31);
  EXPECT_EQ(game.verdict().cause, Cause::closing_time);
  EXPECT_EQ(game.view(first).phase, Phase::lost);
  EXPECT_EQ(game.view(second).phase, Phase::lost);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
