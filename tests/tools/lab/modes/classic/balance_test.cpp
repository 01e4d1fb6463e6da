// Tests that looking decides Classic's later shifts. tools/sweep plays 500 seeds of each.
#include <gmock/gmock.h>

#include "tests/support/seeds.hpp"
#include "tools/lab/batch/arena.hpp"

namespace nightshift::THIS_FILE {
namespace {

double win_rate(const std::string& bot, std::uint32_t shift, std::uint64_t seeds) {
  const lab::Arena arena({.bot = bot, .choices = sim::Choices{.shift = shift}});
  std::uint64_t wins = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed)
    wins += arena.play(seed, {}).outcome.phase == Phase::won ? 1 : 0;
  return static_cast<double>(wins) / static_cast<double>(seeds);
}

TEST(ShiftBots, OnlyTheBotThatWatchesGrinnyWinsAndLessOftenOnTheLastShift) {
  const std::uint64_t seeds = seeds_to_try(60);
  for (const char* bot : {"careless", "rusher", "starer"})
    EXPECT_LE(win_rate(bot, 3, seeds), 0.2) << bot;
  EXPECT_GE(win_rate("careful", 3, seeds), 0.65);
  EXPECT_THAT(win_rate("careful", 6, seeds), testing::AllOf(testing::Ge(0.35), testing::Le(0.65)));
}

}  // namespace
}  // namespace nightshift::THIS_FILE
