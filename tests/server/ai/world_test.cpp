// Tests what a script can ask about the world, what it senses, and what its plans can do.
#include <gmock/gmock.h>

#include "tests/server/ai/scripted_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

constexpr std::string_view steady = "grinny.grace = 0\nflicker = {gap_min = 999, gap_max = 999}\n";

ClassicGame overtime(const std::string& tuning = "", const std::vector<Block>& blocks = {}) {
  return ClassicGame(rules_of("overtime", std::string(steady) + tuning, blocks));
}

// What these statements print in the script's first thought.
Lines first_thought(const std::string& body, ClassicGame start = overtime()) {
  ScriptedGame game(
      thinking("local function at(x, z) return { x = x, z = z } end if done then return end "
               "done = true\n" +
                   body,
               2),
      std::move(start));
  game.play(2);
  return game.said();
}

TEST(ScriptWorld, ListsMarkersAndTheRulesNumbers) {
  EXPECT_THAT(first_thought(R"(
    print(world.markers('grinny')[1].z, #world.markers('vent'), #world.markers('unicorn'))
    print(world.rule('sight.lit_range'), world.rule('sight.angle'), world.rule('tapes.count')))",
                            overtime("tapes.count = 2")),
              ElementsAre("-14.0 6 0", "18.0 65.0 2.0"));
  EXPECT_THAT(first_thought("world.rule('sight.lit_rang')"),
              ElementsAre(HasSubstr("did you mean 'sight.lit_range'?")));
}

TEST(ScriptWorld, AMarkerIsOnTheFloorAndAMisspeltKindIsNamed) {
  EXPECT_THAT(first_thought(R"(
    local exit = world.markers('exit')[1]
    print(exit.y, world.path_length(senses.me, { x = exit.x, y = 1.4, z = exit.z }) > 29)
    world.markers('vents'))"),
              ElementsAre("0.0 true", HasSubstr("did you mean 'vent'?")));
}

TEST(ScriptWorld, AWallBlocksSightAndLengthensAPath) {
  const std::string body = R"(
    local a, b = at(0, -14), at(0, -11)
    print(world.can_see(a, b), world.can_stand(at(0, -12.5)), world.path_length(a, b) > 3.5)
    print(world.can_stand(at(99, 0)), world.path_length(a, at(99, 0))))";
  EXPECT_THAT(first_thought(body), ElementsAre("true true false", "false nil"));
  const Block wall{.kind = "wall", .at = {0, 0, -12.5}, .size = {3, 3, 0.3}};
  EXPECT_THAT(first_thought(body, overtime("", {wall})),
              ElementsAre("false false true", "false nil"));
}

TEST(ScriptWorld, KnowsTheRoomsOfAFloorPlan) {
  EXPECT_THAT(first_thought("print(#world.rooms(), world.room_at(senses.me))"),
              ElementsAre("0 nil"));
  EXPECT_THAT(first_thought(R"(
    for _, room in ipairs(world.rooms()) do
      if room.kind == 'office' then found = world.room_at(room).name == room.name end
      assert(room.low.x < room.x and room.x < room.high.x)
    end
    print(#world.rooms() > 20, found))",
                            in_mode("night-watch")),
              ElementsAre("true true"));
}

TEST(ScriptWorld, MeasuresAMazeByItsDoors) {
  ScriptedGame game(thinking(R"(
    if #senses.cells < 2 then return end
    local here, there = senses.cells[1], senses.cells[2]
    return { why = tostring(math.abs(world.path_length(here, there) - distance(here, there)) < 0.01) })",
                             2),
                    in_mode("funhouse"));
  EXPECT_THAT(game.play(600),
              testing::AllOf(testing::Contains("true"), testing::Not(testing::Contains("false"))));
}

TEST(ScriptWorld, KnowsOnlyTheBeamsOfPlayersWhomGrinnySees) {
  const auto beams = [](float grinnys_yaw) {
    ScriptedGame game(
        thinking("return { why = ('%d %s %s'):format(#senses.players, "
                 "world.in_beam({ x = 0, z = -13 }), world.in_beam({ x = 0, z = -9 })) }",
                 2),
        overtime());
    game.place_player(0, -10.5F, north);
    game.place_grinny(0, -15, grinnys_yaw);
    game.play(8);
    return game.thought.why;
  };
  EXPECT_EQ(beams(south), "1 true false");
  EXPECT_EQ(beams(north), "0 false false");
}

TEST(ScriptWorld, EveryQuestionIsChargedToTheBudget) {
  for (const std::string question :
       {"world.markers('vent')", "world.can_see(a, b)", "world.can_stand(a)", "world.in_beam(a)",
        "world.path_length(a, b)"}) {
    EXPECT_THAT(
        first_thought("local a, b = at(0, -14), at(0, 8) for _ = 1, 3000 do " + question + " end"),
        ElementsAre(HasSubstr("the limit is 100000 instructions")))
        << question;
  }
}

TEST(ScriptWorld, CanBeAskedWhileTheScriptLoads) {
  ScriptedGame game({"mine.lua", "local vents = #world.markers('vent') " +
                                     thinking("return { why = vents .. ' vents' }", 2).text});
  EXPECT_THAT(game.play(6), testing::Contains("6 vents"));
}

TEST(ScriptSenses, GiveTheModeTheMachinesAndVelocities) {
  ScriptedGame game(thinking(R"(
    if senses.tick < 40 or done then return end
    done = true
    local velocity = senses.players[1].velocity
    print(senses.mode, senses.me.state, senses.me.top_speed > 0, senses.pressure > 0)
    print(#senses.vents, #senses.machines == #world.markers('tape_player'), senses.machines[1].state)
    print(velocity.x > 1, math.abs(velocity.z) < 0.01))",
                             2),
                    overtime());
  game.place_grinny(0, -15);
  game.place_player(-2, -11, east);
  game.steer({.forward = 0.5F, .yaw = east});
  game.play(50);
  EXPECT_THAT(game.said(), ElementsAre("overtime stalking true true", "6 true idle", "true true"));
}

TEST(ScriptSenses, TellEachEventOnceAndNoneThatGrinnyCouldNotKnow) {
  ScriptedGame game(
      thinking("for _, event in ipairs(senses.events) do print(event.kind) end", 2),
      overtime("battery.life = 2\ngrinny.whisper_gap_max = 999\ngrinny.whisper_gap_min = 999"));
  game.play(6 * 60);
  ASSERT_EQ(game.events_of("battery_dead").size(), 1);
  EXPECT_THAT(game.said(), ElementsAre("grinny_woke", "tape_appeared"));
}

TEST(ScriptSenses, OnlyAScriptForTheSecondApiThinksBeforeGrinnyWakes) {
  for (const int api : {0, 1, 2}) {
    ScriptedGame game(thinking("print(senses.tick) return { walk_to = { x = 0, z = 0 } }", api),
                      in_mode("overtime"));
    game.command(sim::command::PlaceGrinny{game.rules.places.grinny.at, south});
    const glm::vec3 start = game.grinny().body.position;
    game.play(10);
    EXPECT_EQ(game.said(), (api == 2 ? Lines{"0", "6"} : Lines{}));
    EXPECT_EQ(game.grinny().body.position, start);
  }
}

TEST(ScriptPlan, FacesAPointOnceThereIsNowhereToWalk) {
  ScriptedGame game(thinking("return { walk_to = { x = 2, z = -14 }, face = { x = -9, z = -14 } }"),
                    overtime());
  game.play(4 * 60);
  EXPECT_NEAR(game.grinny().body.position.x, 2, 0.5);
  EXPECT_NEAR(game.grinny().body.yaw, west, 0.1);
}

TEST(ScriptPlan, MakesASoundAtMostEveryTwoSeconds) {
  ScriptedGame game(thinking("return { sound = 'growl' }"), overtime());
  game.play(5 * 60);
  EXPECT_EQ(game.events_of("growl").size(), 3);
}

TEST(ScriptPlan, ChoosesItsVentUnlessAPlayerIsNearIt) {
  const auto way_out = [](int vent) {
    ScriptedGame game(
        thinking("return { vent = " + std::to_string(vent) + " }"),
        overtime("director = {peak_time = 0.5, pressure_range = 90, unseen_share = 1}"));
    while (game.events_of("vent_rattle").empty() && game.state.tick < std::chrono::seconds(90))
      game.play(1);
    const glm::vec3 asked = game.rules.places.vents.at(static_cast<std::size_t>(vent - 1)).at;
    const glm::vec3 used = game.events_of("vent_rattle").at(0).position;
    EXPECT_GE(glm::distance(used, game.player().body.position), 9);
    return std::pair(used == asked, glm::distance(asked, game.player().body.position) >= 9);
  };
  for (int vent = 1; vent <= 6; ++vent) {
    const auto [granted, is_far] = way_out(vent);
    EXPECT_EQ(granted, is_far) << vent;
  }
}

TEST(ScriptDrawing, LastsOneThoughtAndIsPlainTextUpToALimit) {
  ScriptedGame game(thinking(R"(
    if senses.tick > 6 then return end
    draw.line({ x = 1, z = 2 }, { x = 3, y = 1, z = 4 })
    draw.label({ x = 0, z = 0 }, 'a\27[2J')
    for i = 1, 100 do draw.point({ x = i, z = 0 }) end)"));
  game.play(3);
  ASSERT_EQ(game.thought.marks.size(), max_marks);
  EXPECT_EQ(game.thought.marks[0], (Mark{Mark::Shape::line, {1, 0, 2}, {3, 1, 4}}));
  EXPECT_EQ(game.thought.marks[1].text, "a?[2J");
  game.play(12);
  EXPECT_THAT(game.thought.marks, ElementsAre());
}

}  // namespace
}  // namespace nightshift::THIS_FILE
