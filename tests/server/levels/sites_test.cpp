// Tests what Overtime needs of the layouts of its sites. `check` is run on them with the lab's
// tests.
#include <gmock/gmock.h>

#include <set>

#include "server/ai/nav_mesh.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"
#include "server/sim/perception.hpp"
#include "shared/world/furnishings.hpp"

namespace nightshift::THIS_FILE {
namespace {

sim::Rules rules_of(const char* site) {
  return modes::parse_rules(modes::built_in_rule_files("overtime", {.site = site}));
}

class Site : public testing::TestWithParam<const char*> {};

TEST_P(Site, HasEachKindOfHideoutAndNoneThatIsBlocked) {
  const sim::Rules rules = rules_of(GetParam());
  std::multiset<std::string_view> kinds;
  for (const Hideout& hideout : hideouts_in(rules.level, rules.solids)) kinds.insert(hideout.kind);
  const auto blocks = [&](const char* kind) {
    return std::ranges::count(rules.level.blocks, kind, &Block::kind);
  };
  EXPECT_GE(blocks("lockers"), 3);
  EXPECT_GE(blocks("party_table"), 3);
  EXPECT_EQ(kinds.count(hideout_kind::locker), blocks("lockers"));
  EXPECT_EQ(kinds.count(hideout_kind::table), blocks("party_table") + blocks("workbench"));
  EXPECT_EQ(kinds.count(hideout_kind::ball_pit), 1);
  EXPECT_GE(std::ranges::count_if(rules.level.blocks, can_fall), 6);
}

TEST_P(Site, EachTapeIsAShortWalkFromThePlayerThatCallsAndEachOfThoseFromAHideout) {
  const sim::Rules rules = rules_of(GetParam());
  const ai::PathFinder finder(ai::NavMesh(rules.level, rules.tuning.grinny.physique, true));
  const auto walk = [&](glm::vec3 from, glm::vec3 to) {
    return finder.measure(from, to).length.value_or(max_level_extent);
  };
  const std::vector<Marker>& machines = rules.places.tape_players;
  for (const glm::vec3 place : rules.places.hiding_places) {
    EXPECT_LT(walk(place, machines[sim::nearest_marker(machines, place)].at), 12)
        << place.x << ", " << place.z;
  }
  for (const Marker& machine : machines) {
    float nearest = max_level_extent;
    for (const Hideout& hideout : hideouts_in(rules.level, rules.solids))
      nearest = std::min(nearest, walk(machine.at, hideout.front));
    EXPECT_LT(nearest, 10) << machine.at.x << ", " << machine.at.z;
  }
}

INSTANTIATE_TEST_SUITE_P(Overtime, Site, testing::Values("hall", "building", "showroom"),
                         [](const auto& site) { return site.param; });

TEST(Sites, TheModesThatShareTheirFilesGetNoneOfOvertimesParts) {
  const Level hall = modes::parse_rules(modes::built_in_rule_files("classic")).level;
  EXPECT_EQ(hall.blocks.size(), 19U);
  const Level building = modes::parse_rules(modes::built_in_rule_files("night-watch")).level;
  EXPECT_EQ(std::ranges::count(building.blocks, "tape_player", &Block::kind), 0);
  EXPECT_EQ(std::ranges::count(building.blocks, "lockers", &Block::kind), 5);
  EXPECT_EQ(std::ranges::count(building.blocks, "bounds", &Block::kind), 3);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
