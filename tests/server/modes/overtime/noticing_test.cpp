#include "server/modes/overtime/noticing.hpp"

#include <gmock/gmock.h>

#include "server/bots/human_limits.hpp"
#include "tests/server/modes/overtime/overtime_game.hpp"

namespace nightshift::THIS_FILE {
namespace {

struct Noticed {
  bool seen = false;
  bool heard = false;
};

// The player stands at a machine in the dark, with Grinny this far behind it.
Noticed at_machine(float gap, bool rewinds) {
  OvertimeGame game(asleep);
  game.fetch_tape();
  game.stand_at_machine(0, {.yaw = east, .light = false, .use = rewinds});
  game.run(4);
  game.place_grinny(10.3F - gap, 0, east);
  game.state.grinny.state = sim::GrinnyState::stalking;

  bots::HumanLimits limits(game.rules, overtime::noticing, sim::Seat{0}, 0);
  game.state.tick = Ticks(0);
  limits.notice(game.state, {});
  game.state.tick = bots::slowest_reaction;
  View view = game.view();
  limits.filter(view);
  sim::Events events;
  limits.take_events(game.state.tick, events);
  return {find_kind(view.entities, "grinny") != nullptr, find_kind(events, "footsteps") != nullptr};
}

TEST(OvertimeNoticing, TheGlassShowsGrinnyBehindOnlyWhileATapeRewinds) {
  EXPECT_TRUE(at_machine(8, true).seen);
  EXPECT_FALSE(at_machine(8, false).seen);
  EXPECT_FALSE(at_machine(11, true).seen);
}

TEST(OvertimeNoticing, FootstepsCarryFourteenMetres) {
  EXPECT_TRUE(at_machine(13, false).heard);
  EXPECT_FALSE(at_machine(15, false).heard);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
