// Tests client prediction with Funhouse's buttons, and between rounds.
#include <gmock/gmock.h>

#include "client/net/prediction.hpp"
#include "shared/modes/funhouse/kinds.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr double tick_time = 1.0 / ticks_per_second;

Briefing maze() {
  Briefing briefing{.mode = "funhouse",
                    .player = {0.3F, 1.8F, 1.6F, 0.3F, 3, 30, 10},
                    .movement_version = movement_version};
  hex_grid::build(briefing.level);
  return briefing;
}

class InAMaze : public testing::Test {
 protected:
  InAMaze() { prediction.correct(view); }

  void frame(const Input& controls, double dt = tick_time) {
    const client::InputBatch batch = prediction.advance(dt, controls);
    sent.insert(sent.end(), batch.inputs.begin(), batch.inputs.end());
  }

  void answer() {
    view.self->last_input = static_cast<std::uint32_t>(sent.size());
    prediction.correct(view);
  }

  View view{.self = Self{.entity = EntityId{1}},
            .entities = {{.id = EntityId{1}, .kind = "player", .state = "alive"}},
            .stage = "seeking",
            .gauges = {{"rounds_to_win", 3}}};
  client::Prediction prediction{maze()};
  std::vector<Input> sent;
};

TEST_F(InAMaze, AClickBetweenTicksGoesInTheNextInputAtOnceWithItsAimAndItsTick) {
  frame({.yaw = 1, .shove = true, .flash = true, .shown = 40}, 0.3 * tick_time);
  frame({.yaw = 2, .shown = 41}, 0.3 * tick_time);
  ASSERT_THAT(sent, testing::IsEmpty());
  frame({.yaw = 3, .shown = 41}, 0.5 * tick_time);
  EXPECT_THAT(sent,
              testing::ElementsAre(Input{.yaw = 1, .shove = true, .flash = true, .shown = 40}));
}

TEST_F(InAMaze, AButtonStaysDownUntilTheServerHasHadItAndComesUpBeforeTheNextPress) {
  frame({.flash = true, .shown = 40});
  frame({.shown = 41});
  frame({.flash = true, .shown = 42});
  answer();
  frame({.shown = 43});
  frame({.shown = 44});
  answer();
  frame({.shown = 45}, 2 * tick_time);
  std::vector<std::uint32_t> shown;
  for (const Input& input : sent) {
    EXPECT_EQ(input.flash, input.shown != 0);
    shown.push_back(input.shown);
  }
  EXPECT_THAT(shown, testing::ElementsAre(40, 40, 40, 0, 42, 0, 0));
}

TEST_F(InAMaze, ThereIsNoFlashlightToShow) {
  prediction.show({.yaw = 1, .light = true}, view);
  EXPECT_EQ(view.entities[0].yaw, 1);
  EXPECT_FALSE(view.entities[0].light || view.entities[0].beam);
}

TEST_F(InAMaze, NothingIsSentInAVerdictNorUntilTheNextRoundHasBeenShown) {
  frame({.flash = true}, 0.1 * tick_time);
  view.stage = "verdict";
  prediction.correct(view);
  frame({.forward = 1}, 10 * tick_time);
  EXPECT_THAT(sent, testing::IsEmpty());

  const View verdict = view;
  view.stage = "seeking";
  view.tick = Ticks(240);
  view.entities[0].teleports = 1;
  view.entities[0].position = hex_grid::cells()[3].centre;
  prediction.correct(view);
  EXPECT_TRUE(prediction.awaits_round(verdict));
  EXPECT_TRUE(prediction.awaits_round(view)) << "the controls take their heading from this frame";
  EXPECT_FALSE(prediction.awaits_round(view));
  frame({}, 2 * tick_time);
  EXPECT_THAT(sent, testing::ElementsAre(Input(), Input())) << "no click is left over";
  prediction.show({}, view);
  EXPECT_EQ(view.entities[0].position, hex_grid::cells()[3].centre);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
