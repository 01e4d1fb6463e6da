// Tests that Night Watch's building has the properties that the rules rely on.
#include <gtest/gtest.h>

#include <cmath>
#include <glm/common.hpp>

#include "server/ai/nav_mesh.hpp"
#include "server/modes/built_in.hpp"
#include "server/modes/rule_files.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/random.hpp"
#include "shared/world/ways.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

constexpr Physique grinny{
    .radius = 0.4F, .height = 2.2F, .step_height = 0.35F, .speed = 4.5F, .gravity = 9.8F};

const Level& building() {
  static const Level level = modes::parse_level(modes::built_in_file("night_watch.toml"));
  return level;
}

const Ways& ways() {
  static const Ways graph(building(), grinny);
  return graph;
}

std::vector<Marker> all(std::string_view kind) {
  std::vector<Marker> found = building().markers;
  std::erase_if(found, [&](const Marker& marker) { return marker.kind != kind; });
  return found;
}

const Room& room_of(const Marker& marker) {
  return building().rooms[room_at(building().rooms, marker.at)];
}

TEST(Building, EveryMarkerForABodyIsAWaypointWithinHalfAMinuteOfTheOffice) {
  const Waypoint office = ways().nearest(all("player").at(0).at);
  for (const char* kind : {"threshold", "grinny", "vent", "bay", "spot", "lair", "station",
                           "street", "queue", "window", "departure", "way"}) {
    ASSERT_FALSE(all(kind).empty()) << kind;
    for (const Marker& marker : all(kind)) {
      SCOPED_TRACE(marker.kind + " in " + room_of(marker).name);
      const Waypoint point = ways().nearest(marker.at);
      EXPECT_LT(glm::distance(ways().place(point), marker.at), 0.02F);
      EXPECT_LT(ways().distance(point, office) / grinny.speed, 25);
    }
  }
}

TEST(Building, ABodyThatFollowsTheWaysArrives) {
  const Solids solids(building());
  const DoorSet open = DoorSet().set();
  const Waypoint office = ways().nearest(all("player").at(0).at);
  for (const char* kind : {"spot", "bay", "lair", "vent"}) {
    for (const Marker& marker : all(kind)) {
      Body body{.position = marker.at};
      Waypoint aim = ways().nearest(marker.at);
      for (int tick = 0; tick < 40 * ticks_per_second && aim != office; ++tick) {
        const glm::vec2 gap = flat(ways().place(aim) - body.position);
        if (glm::length(gap) < 0.15F) {
          aim = ways().next(aim, office);
        } else {
          move_body(body, glm::normalize(gap) * grinny.speed, grinny, {solids, open});
        }
      }
      EXPECT_EQ(aim, office) << kind << " in " << room_of(marker).name;
    }
  }
}

TEST(Building, GrinnyFindsItsWayBetweenFloors) {
  const Solids solids(building());
  const DoorSet open = DoorSet().set();
  const ai::PathFinder paths{ai::NavMesh(building(), grinny)};
  const std::vector<Marker> spots = all("spot");
  const std::vector<Marker> vents = all("vent");
  std::vector<glm::vec3> corners;
  for (std::size_t index = 0; index < spots.size(); ++index) {
    const glm::vec3 goal = spots[index].at;
    Body body{.position = vents[index % vents.size()].at};
    for (int tick = 0; tick < 30 * ticks_per_second && glm::distance(body.position, goal) > 0.5F;
         ++tick) {
      if (corners.empty() || tick % 6 == 0) paths.find(body.position, goal, corners);
      ASSERT_FALSE(corners.empty());
      const glm::vec2 gap = flat(corners.front() - body.position);
      if (glm::length(gap) > 0)
        move_body(body, glm::normalize(gap) * grinny.speed, grinny, {solids, open});
      if (glm::length(gap) < 0.1F) corners.erase(corners.begin());
    }
    EXPECT_LE(glm::distance(body.position, goal), 0.5F) << room_of(spots[index]).name;
  }
}

TEST(Building, EachFixtureCanBeSeenFromStandingRoomInFrontOfIt) {
  const Solids solids(building());
  for (const char* kind : {"computer", "vcr", "booth", "hopper", "generator", "cabinet", "bay"}) {
    ASSERT_FALSE(all(kind).empty()) << kind;
    for (const Marker& marker : all(kind)) {
      glm::vec3 feet =
          marker.at + view_direction(marker.yaw, 0) * (marker.kind == "bay" ? 1.3F : 1);
      feet.y = room_of(marker).low.y;
      EXPECT_FALSE(solids.overlaps(feet, grinny, {})) << kind;
      EXPECT_FALSE(solids.blocks_sight(feet + glm::vec3(0, 1.6F, 0), marker.at, {})) << kind;
    }
  }
}

TEST(Building, LairsAreWellAwayFromDoors) {
  const Solids solids(building());
  for (const Marker& lair : all("lair")) {
    const Room& room = room_of(lair);
    for (const glm::vec3 door : solids.doorways()) {
      if (glm::clamp(door, room.low, room.high) != door || door.y != room.low.y) continue;
      EXPECT_GE(glm::distance(door, lair.at), 4) << room.name;
    }
  }
}

TEST(Building, OnlyADeadEndDependsOnOneDoor) {
  const glm::vec3 start = all("threshold").at(0).at;
  for (std::size_t index = 0; index < building().blocks.size(); ++index) {
    const Block& door = building().blocks[index];
    if (!door.door || (door.kind != door_kind::plain && door.kind != door_kind::powered)) continue;
    Level jammed = building();
    jammed.blocks[index].door = false;
    const Ways rest(jammed, grinny);
    for (const Marker& marker : all("spot")) {
      if (room_of(marker).name == door.text) continue;
      EXPECT_TRUE(std::isfinite(rest.distance(rest.nearest(start), rest.nearest(marker.at))))
          << room_of(marker).name << ", without the door of " << door.text;
    }
  }
}

// The index of blocks, and the lists of rooms in sight, leave out nothing that they should not.
TEST(Building, ALineMeetsWhatItWouldIfEachBlockWereAskedInTurn) {
  const Solids solids(building());
  std::vector<Solids> each;
  for (const Block& block : building().blocks) each.emplace_back(Level{.blocks = {block}});
  const DoorSet open = DoorSet().set();
  Random random{1};
  const auto anywhere = [&] {
    const glm::vec3 place = ways().place(static_cast<Waypoint>(random.below(ways().size())));
    return place + glm::vec3{random.between(-0.3F, 0.3F), random.between(0.1F, 1.7F),
                             random.between(-0.3F, 0.3F)};
  };
  int between_rooms = 0;
  for (std::uint64_t line = 0; line < 2000 * seeds_to_try(2); ++line) {
    const glm::vec3 from = anywhere();
    const glm::vec3 to = anywhere();
    const bool hidden = std::ranges::any_of(
        each, [&](const Solids& one) { return one.blocks_sight(from, to, open); });
    ASSERT_EQ(solids.blocks_sight(from, to, open), hidden);
    ASSERT_EQ(solids.blocks_reach(from, to, {}), std::ranges::any_of(each, [&](const Solids& one) {
                return one.blocks_reach(from, to, {});
              }));
    const std::size_t near = room_at(building().rooms, from - glm::vec3(0, 0.5F, 0));
    const std::size_t far = room_at(building().rooms, to - glm::vec3(0, 0.5F, 0));
    if (hidden || near == far) continue;
    ++between_rooms;
    EXPECT_EQ(std::ranges::count(building().rooms[near].in_sight, far), 1);
  }
  EXPECT_GT(between_rooms, 20);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
