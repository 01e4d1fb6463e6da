// Night Watch's building keeps the promises that its rules rely on.
#include <gtest/gtest.h>

#include <cmath>

#include "server/content/built_in.hpp"
#include "server/content/level_file.hpp"
#include "server/sim/ways.hpp"
#include "shared/world/movement.hpp"
#include "shared/world/night_words.hpp"

namespace nightshift {
namespace {

constexpr Physique grinny{
    .radius = 0.4F, .height = 2.2F, .step_height = 0.35F, .speed = 4.5F, .gravity = 9.8F};

const Level& building() {
  static const Level level = parse_level(built_in_file("night_watch.toml"));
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

}  // namespace
}  // namespace nightshift
