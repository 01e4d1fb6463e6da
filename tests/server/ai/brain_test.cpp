#include "server/ai/brain.hpp"

#include <gtest/gtest.h>

#include "server/modes/built_in.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

ai::BrainKit kit_for(const sim::Rules& rules) {
  return {ai::NavMesh(rules.level, rules.tuning.grinny.physique),
          {ai::compile_script(modes::built_in_file("classic.lua"))}};
}

void think_and_run(ClassicGame& game, ai::Brain& brain, int ticks) {
  for (; ticks > 0; --ticks) {
    game.command(sim::command::Drive{brain.decide(game.rules, game.state)});
    game.run(1);
  }
}

// Hunts a player who stands still, and fails if Grinny stalls or takes too long.
void expect_catch(ClassicGame& game, const ai::BrainKit& kit, int seconds) {
  ai::Brain brain(kit, 0);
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
  const sim::Rules rules = classic_rules("grinny.grace = 0\nteleport.min_distance = 999");
  const ai::BrainKit kit = kit_for(rules);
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

}  // namespace
}  // namespace nightshift::THIS_FILE
