#include "tools/python/core/scenery.hpp"

#include <gtest/gtest.h>

#include "server/modes/rule_files.hpp"
#include "shared/world/random.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::gym::THIS_FILE {
namespace {

// The built-in levels have ramps, storeys, doors and slanting walls between them.
TEST(Scenery, ARayEndsWhereTheRulesSayThatItsLineIsBlocked) {
  constexpr float range = 16;
  constexpr float margin = 0.01F;
  Random random{1};
  for (const modes::Mode* mode : modes::all_modes()) {
    const Level level = modes::parse_level(modes::built_in_rule_files(mode->rules.name).level);
    const Solids solids(level);
    const Scenery scenery(level);
    const auto [low, high] = scenery.bounds();
    DoorSet open;
    for (std::size_t door = 0; door < max_doors; ++door) open[door] = random.below(2) == 0;
    int hits = 0;
    for (int trial = 0; trial < 2000; ++trial) {
      const glm::vec3 eye(random.between(low.x, high.x), random.between(-4.0F, 6.0F),
                          random.between(low.y, high.y));
      const float yaw = random.between(-pi, pi);
      const Rays lengths = scenery.cast({eye, yaw}, 0, range, open);
      for (std::size_t ray = 0; ray < ray_count; ++ray) {
        const auto is_blocked = [&](float length) {
          return solids.blocks_reach(eye, along(eye, heading(yaw + ray_angle(ray)), length), open);
        };
        const float length = lengths[ray];
        ASSERT_FALSE(length > margin && is_blocked(length - margin)) << level.name << trial;
        ASSERT_TRUE(length == range || is_blocked(length + margin)) << level.name << trial;
        hits += length > 0 && length < range ? 1 : 0;
      }
    }
    EXPECT_GT(hits, 1000) << level.name;
  }
}

}  // namespace
}  // namespace nightshift::gym::THIS_FILE
