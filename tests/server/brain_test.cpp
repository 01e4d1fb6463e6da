#include "server/brain/brain.hpp"

#include <gmock/gmock.h>

#include "server/content/built_in.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

BrainKit kit_for(const Rules& rules, const std::string& think = "") {
  BrainKit kit{NavMesh(rules.level, rules.tuning.grinny.physique)};
  if (!think.empty()) {
    kit.scripts.push_back(
        compile_script({"mine.lua", "return { think = function(senses)\n" + think + "\nend }"}));
  }
  kit.scripts.push_back(compile_script(built_in_file("classic.lua")));
  return kit;
}

void think_and_run(ClassicGame& game, Brain& brain, int ticks) {
  for (; ticks > 0; --ticks) {
    game.command(command::Drive{brain.decide(game.rules, game.state)});
    game.run(1);
  }
}

// Hunts a player who stands still, and fails if Grinny stalls or takes too long.
void expect_catch(ClassicGame& game, const BrainKit& kit, int seconds) {
  Brain brain(kit, 0);
  glm::vec3 mark = game.grinny().body.position;
  for (int stalled = 0; game.state.phase == Phase::playing; ++stalled) {
    think_and_run(game, brain, 1);
    if (glm::distance(mark, game.grinny().body.position) > 0.5F) {
      mark = game.grinny().body.position;
      stalled = 0;
    }
    ASSERT_LT(stalled, 120) << "stalled at " << mark.x << ", " << mark.z;
    ASSERT_LT(game.state.tick, std::chrono::seconds(seconds));
  }
}

TEST(ClassicScript, NoPlaceToStandIsSafeEvenWithNoTeleports) {
  const Rules rules = classic_rules("grinny.grace = 0\nteleport.min_distance = 999");
  const BrainKit kit = kit_for(rules);
  Random random{7};
  // A place inside furniture is pushed to its edge, which is where a player would hide.
  const auto standing_room = [&](const Physique& physique) {
    while (true) {
      glm::vec3 at(std::clamp(random.between(-14.0F, 14.0F), -11.9F, 11.9F), 0,
                   std::clamp(random.between(-18.0F, 18.0F), -15.9F, 15.9F));
      at = rules.solids.push_out(at, physique, {});
      at.y = rules.solids.ground(at, physique, {});
      if (!rules.solids.overlaps(at, physique, {})) return at;
    }
  };
  for (std::uint64_t trial = 0; trial < 4 * seeds_to_try(100); ++trial) {
    ClassicGame game(rules);
    game.player().body.position = standing_room(rules.tuning.player);
    game.grinny().body = {.position = standing_room(rules.tuning.grinny.physique),
                          .yaw = random.between(-pi, pi)};
    ASSERT_NO_FATAL_FAILURE(expect_catch(game, kit, 15)) << "trial " << trial;
  }
}

TEST(ClassicScript, ItFindsItsWayThroughADoorAndUpARamp) {
  ClassicGame game(classic_rules("grinny.grace = 0\nteleport.min_distance = 999",
                                 {{.at = {-7, 0, -10.5F}, .size = {10, 5, 0.2F}},
                                  {.at = {6, 0, -10.5F}, .size = {12, 5, 0.2F}},
                                  {.at = {-1, 0, -10.5F}, .size = {2, 5, 0.2F}, .door = true},
                                  {.at = {9.5F, 0, 0}, .size = {2, 2.6F, 8}, .ramp = true},
                                  {.at = {9.5F, 2.4F, -6}, .size = {4, 0.2F, 4}}}));
  game.player().body.position = {9.5F, 2.6F, -7};
  expect_catch(game, kit_for(game.rules), 20);
  EXPECT_FLOAT_EQ(game.grinny().body.position.y, 2.6F);
}

TEST(ClassicScript, ItTakesAJumpThatBringsItCloserAsSoonAsOneIsAllowed) {
  ClassicGame game = hunt();
  const BrainKit kit = kit_for(game.rules);
  Brain brain(kit, 0);
  game.place_player(3, -1, north);
  think_and_run(game, brain, 60);
  EXPECT_EQ(game.grinny().teleports, 0) << "it is being watched";
  game.steer({.yaw = west});
  think_and_run(game, brain, 30 + 7);
  ASSERT_EQ(game.grinny().teleports, 1);
  EXPECT_LT(glm::distance(game.grinny().body.position, {7, 0, 5}), 0.5) << "the nearest haunt";
}

TEST(ClassicScript, ItWalksWhenEveryJumpWouldLoseGround) {
  ClassicGame game = hunt();
  const BrainKit kit = kit_for(game.rules);
  Brain brain(kit, 0);
  game.place_grinny(0, 13, north);
  think_and_run(game, brain, 70);
  EXPECT_EQ(game.state.phase, Phase::caught);
  EXPECT_EQ(game.grinny().teleports, 0);
}

std::vector<std::string> errors_of(const std::string& think) {
  ClassicGame game = hunt();
  const BrainKit kit = kit_for(game.rules, think);
  Brain brain(kit, 0);
  think_and_run(game, brain, 20);
  EXPECT_GT(game.grinny().body.position.z, -13.5) << "some script is still hunting";
  return brain.errors();
}

TEST(Script, IsToldWhatTheManualSays) {
  EXPECT_THAT(errors_of(R"(
    local me, player, haunt = senses.me, senses.players[1], senses.haunts[5]
    assert(senses.tick % 6 == 1 and senses.tapes == 0)
    assert(me.z < -12 and me.y == 0 and me.seen == false and math.cos(me.yaw) < 0)
    assert(#senses.players == 1 and player.id == 1 and player.z == 8 and player.yaw == 0 and player.light)
    assert(#senses.haunts == 6 and haunt.x == 7 and haunt.allowed == false)
    senses.me, senses.haunts[5], senses.players[2] = 1, 2, {}
    return { walk_to = { x = 0, z = 8 }, teleport = haunt.allowed and 5 })"),
              ElementsAre());
}

TEST(Script, AFaultIsReportedOnceAndTheBuiltInScriptTakesOver) {
  EXPECT_THAT(errors_of("return senses.you.x"),
              ElementsAre("mine.lua:2: attempt to index a nil value (field 'you') (tick 1)"));
  EXPECT_THAT(errors_of("return { walk_to = { x = 0/0, z = 0 } }"),
              ElementsAre(HasSubstr("mine.lua:1: walk_to.x must be a number")));
  EXPECT_THAT(errors_of("return { walkto = senses.me }"),
              ElementsAre(HasSubstr("other than walk_to")));
  EXPECT_THAT(errors_of("return { teleport = 7 }"),
              ElementsAre(HasSubstr("index of senses.haunts")));
  EXPECT_THAT(errors_of("return 3"), ElementsAre(HasSubstr("must return a table")));
}

TEST(Script, IsStoppedAtItsBudgets) {
  EXPECT_THAT(errors_of("local t = {} for i = 1, 1e9 do t[i] = {1, 2, 3, 4, 5} end"),
              ElementsAre(HasSubstr("KiB of memory")));
  EXPECT_THAT(errors_of("while true do table.unpack({}, 1, 20000) end"),
              ElementsAre(HasSubstr("mine.lua:2: the limit is 50 ms")));
  EXPECT_THAT(errors_of("while true do end"),
              ElementsAre(HasSubstr("mine.lua:2: the limit is 100000 instructions")));
  EXPECT_THAT(errors_of("local s = 'x' for _ = 1, 13 do s = s .. s end"),
              ElementsAre(HasSubstr("4096 bytes in a string")));
}

TEST(Script, CannotReachOutsideOrCatchItsOwnEnd) {
  EXPECT_THAT(
      errors_of("assert(not (io or os or load or dofile or require or debug or print or pcall "
                "or coroutine or setmetatable or string)) return { walk_to = senses.players[1] }"),
      ElementsAre());
}

TEST(Script, ItsRandomNumbersFollowTheSeed) {
  const CompiledScript compiled =
      compile_script({"r.lua",
                      "return { think = function() return { walk_to = { x = math.random(), z = "
                      "math.random(-9, 9) } } end }"});
  const auto goal = [&](std::uint64_t seed) {
    Plan plan;
    Script(compiled, seed).think({}, plan);
    return plan.walk_to;
  };
  EXPECT_EQ(goal(1), goal(1));
  EXPECT_NE(goal(1), goal(2));
}

TEST(Script, OneThatCannotLoadIsRefusedWithItsLine) {
  const auto error_in = [](const std::string& text) {
    return error_from([&] { compile_script({"bad.lua", text}); });
  };
  EXPECT_THAT(error_in("\r\nreturn {{"), HasSubstr("bad.lua:2:"));
  EXPECT_EQ(error_in("return {}"), "bad.lua: a script must return a table with a think function");
  EXPECT_THAT(error_in(compile_script(built_in_file("classic.lua")).bytecode),
              HasSubstr("binary chunk"));
}

}  // namespace
}  // namespace nightshift
