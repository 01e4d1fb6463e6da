#include "server/brain/brain.hpp"

#include <gtest/gtest.h>

#include "server/content/built_in.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift {
namespace {

BrainKit kit_for(const Rules& rules) {
  return {NavMesh(rules.level, rules.tuning.grinny.physique),
          {compile_script(built_in_file("classic.lua"))}};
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

}  // namespace
}  // namespace nightshift
