// Tests that every catch has its warning.
#include <gmock/gmock.h>

#include "tests/server/modes/overtime/trick_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;

// The controller here asks for anything, and is even moved about, which no script can do.
TEST(Growl, ComesASecondBeforeEveryCatchWhateverGrinnyDoes) {
  const sim::Rules rules = TrickGame::rules_with("director.peak_time = 4");
  int catches = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    OvertimeGame game(rules, seed);
    Random random = random_stream(seed, 99);
    const std::vector<Hideout>& hideouts = overtime::site_of(rules).hideouts;
    game.player().body.position = hideouts[random.below(hideouts.size())].front;
    Ticks began{0};  // of the approach
    Ticks last_near{-999};
    while (game.state.phase == Phase::playing && game.state.tick < 1min) {
      const glm::vec3 feet = game.player().body.position;
      if (random.below(30) == 0) {
        game.steer({.forward = random.between(-0.3F, 0.5F),
                    .yaw = random.between(-pi, pi),
                    .use = random.below(2) == 0,
                    .hold_breath = true});
        game.command(sim::command::Drive{{.yaw = bearing(game.grinny().body.position, feet),
                                          .throttle = random.unit(),
                                          .sound = Utterance(random.below(4)),
                                          .deed = Deed(random.below(3))}});
      }
      if (random.below(100) == 0 && !game.own().chore)
        game.command(sim::command::PlaceGrinny{
            along(feet, heading(random.between(-pi, pi)), random.between(1.0F, 12.0F)), 0});
      game.run(1);
      if (glm::distance(game.grinny().body.position, game.player().body.position) > 7) continue;
      if (game.state.tick - std::exchange(last_near, game.state.tick) > rules.tuning.growl.lead)
        began = game.state.tick;
    }
    if (game.state.phase != Phase::caught) continue;
    ++catches;
    EXPECT_TRUE(std::ranges::any_of(game.events_of("growl"), [&](const Event& growl) {
      return growl.count != 0 && growl.tick >= began && growl.tick + 1s <= game.state.tick;
    })) << seed;
  }
  EXPECT_GT(catches, 30);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
