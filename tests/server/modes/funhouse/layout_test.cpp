#include "server/modes/funhouse/rules/layout.hpp"

#include <gtest/gtest.h>

#include <set>

#include "server/modes/funhouse/rules/state.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace hex_grid;

// The first round of a duel, for each seed and size.
template <typename Check>
void for_each_maze(const Check& check) {
  const sim::Rules rules = rules_of(funhouse_name);
  for (std::uint64_t seed = 0; seed < seeds_to_try(12); ++seed) {
    for (const std::uint32_t size : maze_sizes) {
      SCOPED_TRACE(testing::Message() << size << " cells, seed " << seed);
      sim::State state = sim::start(rules, seed);
      sim::apply(rules, state, sim::command::Join{sim::Seat{0}});
      sim::apply(rules, state, sim::command::Begin{{.opponent = "idle", .cells = size}});
      ASSERT_EQ(cells_within(funhouse::maze_of(state)->rings()), size);
      check(rules, *funhouse::maze_of(state));
    }
  }
}

// The doors to each cell that can be reached among the first so many, without entering `avoided`.
std::map<std::size_t, int> flood(const DoorSet& doors, std::size_t from, std::size_t count,
                                 std::size_t avoided = cell_count) {
  std::map<std::size_t, int> reached{{from, 0}};
  for (std::deque<std::size_t> queue{from}; !queue.empty(); queue.pop_front()) {
    for (const auto& [door, beyond] : cells()[queue.front()].sides) {
      if (doors[door] && beyond < count && beyond != avoided &&
          reached.try_emplace(beyond, reached[queue.front()] + 1).second)
        queue.push_back(beyond);
    }
  }
  return reached;
}

TEST(MazeLayout, EveryMazeIsConnectedAndStaysSoAsItsRingsClose) {
  for_each_maze([](const sim::Rules&, const funhouse::MazeState& own) {
    for (std::size_t ring = 1; ring <= own.rings(); ++ring)
      EXPECT_EQ(flood(own.round.doors, 0, cells_within(ring)).size(), cells_within(ring));
    EXPECT_EQ(flood(own.round.doors, 0, cell_count).size(), cells_within(own.rings()));
  });
}

TEST(MazeLayout, ThereIsAWayRoundEveryCell) {
  for_each_maze([](const sim::Rules&, const funhouse::MazeState& own) {
    for (const std::size_t ring : {std::size_t{1}, own.rings() - 1, own.rings()}) {
      const std::size_t count = cells_within(ring);
      for (std::size_t avoided = 0; avoided < count; ++avoided)
        ASSERT_EQ(flood(own.round.doors, avoided == 0 ? 1 : 0, count, avoided).size(), count - 1);
    }
  });
}

TEST(MazeLayout, ManyWallsAreDoorsAndManyAreNotAndNoTwoMazesAreAlike) {
  std::set<std::string> seen;
  for_each_maze([&](const sim::Rules&, const funhouse::MazeState& own) {
    const double share = double(own.round.doors.count()) / double(doors_within(own.rings()));
    EXPECT_GT(share, 0.55);
    EXPECT_LT(share, 0.75);
    EXPECT_TRUE(seen.insert(own.round.doors.to_string()).second);
  });
}

TEST(MazeLayout, SpawnsAreFairAndWellApart) {
  int lower_first = 0;
  int mazes = 0;
  for_each_maze([&](const sim::Rules& rules, const funhouse::MazeState& own) {
    const DoorSet& doors = own.round.doors;
    const std::size_t one = own.round.cells[0];
    const std::size_t other = own.round.cells[1];
    const auto exits = [&](std::size_t cell) {
      return std::ranges::count_if(cells()[cell].sides,
                                   [&](Side side) { return doors[side.door]; });
    };
    EXPECT_EQ(cells()[one].ring, cells()[other].ring);
    EXPECT_EQ(exits(one), exits(other));
    EXPECT_EQ(flood(doors, 0, cell_count).at(one), flood(doors, 0, cell_count).at(other));
    EXPECT_NEAR(flood(doors, one, cell_count).at(other),
                rules.tuning.part<funhouse::MazeTuning>().layout.spawn_steps.at(own.size), 1);
    lower_first += one < other ? 1 : 0;
    ++mazes;
  });
  EXPECT_NEAR(lower_first, mazes / 2.0, 1.5 * std::sqrt(mazes));
}

TEST(Honeycomb, ItsLinesOfSightAgreeWithItsBlocks) {
  Level level;
  build(level);
  const Solids solids(level);
  Random random{7};
  int clear = 0;
  int disputed = 0;
  constexpr int tries = 4000;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const std::size_t cell = random.below(cell_count);
    const Side side = cells()[cell].sides[random.below(cells()[cell].sides.size())];
    const auto somewhere_in = [&](std::size_t one) {
      return cells()[one].centre +
             glm::vec3(random.between(-1.5F, 1.5F), 1, random.between(-1.5F, 1.5F));
    };
    const glm::vec3 from = somewhere_in(cell);
    const glm::vec3 to = somewhere_in(side.beyond);
    ASSERT_EQ(cell_at(from), cell);
    Swings swings{};
    ASSERT_FALSE(is_clear(swings, from, to));
    ASSERT_TRUE(solids.blocks_sight(from, to, {}));
    swings.at(side.door) = wide_open;
    if (!is_clear(swings, from, to)) continue;
    ++clear;
    disputed += solids.blocks_sight(from, to, DoorSet().set(side.door)) ? 1 : 0;
  }
  EXPECT_GT(clear, tries / 3);
  EXPECT_LT(disputed, clear / 30);  // those that graze a jamb, which has thickness
}

}  // namespace
}  // namespace nightshift::THIS_FILE
