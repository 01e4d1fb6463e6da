// Tests the level that is built from a floor plan, and the errors for mistakes in a plan.
#include <gmock/gmock.h>

#include <cmath>

#include "server/modes/rule_files.hpp"
#include "shared/world/random.hpp"
#include "shared/world/ways.hpp"
#include "tests/support/error_message.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/seeds.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;
using testing::ElementsAre;
using testing::HasSubstr;
using Changes = std::vector<std::pair<std::string, std::string>>;

constexpr Physique walker{.radius = 0.4F, .height = 2.2F, .step_height = 0.35F};

// The manual's example, with the first match of each text replaced.
TextFile lodge(const Changes& changes = {}) {
  TextFile file{"lodge.toml", manual_example("levels.md", "toml", 2)};
  for (const auto& [from, to] : changes) file.text.replace(file.text.find(from), from.size(), to);
  return file;
}

std::string error_with(const Changes& changes) {
  return error_from([&] { modes::parse_level(lodge(changes)); });
}

std::vector<std::string> plates(const Level& level) {
  std::vector<std::string> texts;
  for (const Block& block : level.decor) {
    if (block.kind == "plate") texts.push_back(block.text);
  }
  return texts;
}

TEST(FloorPlan, ARoomReachesToTheMiddlesOfItsWalls) {
  const Level level = modes::parse_level(lodge());
  ASSERT_EQ(level.rooms.size(), 4U);
  EXPECT_EQ(level.rooms[0].name, "Den");
  EXPECT_EQ(level.rooms[0].low, vec3(0, 0, 0));
  EXPECT_EQ(flat(level.rooms[0].high), glm::vec2(5, 4));
  EXPECT_GT(level.rooms[2].high.y, 3.2F + walker.height) << "a ramp's room spans both floors";
}

TEST(FloorPlan, WallsStopSightAndAnOpenDoorDoesNot) {
  const Solids solids(modes::parse_level(lodge()));
  const DoorSet open = DoorSet().set();
  EXPECT_TRUE(solids.blocks_sight({3, 1.6F, 2}, {8, 1.6F, 2}, {}));
  EXPECT_FALSE(solids.blocks_sight({3, 1.6F, 2}, {8, 1.6F, 2}, open));
  EXPECT_TRUE(solids.blocks_sight({3, 1.6F, 1}, {8, 1.6F, 1}, open));
  EXPECT_TRUE(solids.blocks_sight({8, 1.6F, 1}, {8, 4.8F, 1}, open)) << "through a ceiling";
}

TEST(FloorPlan, ASymbolOnAWallFacesOutOfItAndKnowsItsLine) {
  std::vector<std::size_t> lines;
  const Level level = modes::parse_level(lodge(), &lines);
  ASSERT_EQ(lines.size(), level.markers.size());
  EXPECT_EQ(level.markers[0].kind, "exit");
  EXPECT_LT(glm::distance(level.markers[0].at, vec3(2, 1.4F, 0.45F)), 0.001F);
  EXPECT_NEAR(heading(level.markers[0].yaw).y, 1, 0.001F);
  EXPECT_EQ(lines[0], 21U);
}

TEST(FloorPlan, ARoomListsOnlyThoseThatALineCanReach) {
  const Level level = modes::parse_level(lodge({{"#::########", "########::#"},
                                                {"R.>>>>>..", "R.<<<<<.."},
                                                {"..>>>>>..", "..<<<<<.."},
                                                {"########+##", "#+#########"}}));
  EXPECT_THAT(level.rooms[0].in_sight, ElementsAre(1, 2));
  EXPECT_THAT(level.rooms[1].in_sight, testing::IsSupersetOf({0, 2}));
}

TEST(FloorPlan, SignsNameEachDoorAndPointTheWay) {
  const Level level = modes::parse_level(lodge());
  EXPECT_THAT(plates(level), testing::IsSupersetOf({"DEN", "HALL", "RAMP", "ATTIC"}));
  const auto board = std::ranges::find(level.decor, "<DEN", &Block::text);
  ASSERT_NE(board, level.decor.end());
  EXPECT_NEAR(heading(board->yaw).y, 1, 0.001F) << "read facing north, so left is west";
}

TEST(FloorPlan, TheSeedMovesOnlyTheDressing) {
  const auto dressed = [](const std::string& seed) {
    return modes::parse_level(lodge({{"sight = 30", "sight = 30\nseed = " + seed + R"(
      style = [{ name = "passage", on_walls = [{ kind = "poster", at = [0, 1, 0], size = [1, 1, 0] }] }])"}}));
  };
  EXPECT_EQ(dressed("1"), dressed("1"));
  EXPECT_NE(dressed("1").decor, dressed("2").decor);
  EXPECT_EQ(dressed("1").blocks, dressed("2").blocks);
}

TEST(FloorPlan, AnUnreachableRoomIsRefused) {
  const std::string attic = "lodge.toml:33: column 7: 'Attic' cannot be reached from 'Den'";
  EXPECT_EQ(error_with({{"########+##", "###########"}}), attic);
  EXPECT_EQ(error_with({{"########+##", "########w##"},
                        {"{ glyph = \":\" }", "{ glyph = \":\" }, { glyph = \"w\", sill = 1 }"}}),
            attic)
      << "a window is no way in";
  EXPECT_EQ(
      error_with(
          {{R"(kind = "ramp")",
            R"(kind = "ramp", block = [{ kind = "crate", at = [3.5, 3.2, -0.5], size = [3, 2, 1] }])"}}),
      attic)
      << "nor is a door behind a crate";
}

TEST(FloorPlan, AMistakeInADrawingIsReportedAtItsLineAndColumn) {
  const std::vector<std::pair<Changes, std::string>> mistakes{
      {{{"#.p..#", "#.p?.#"}}, ":23: column 4: no opening or symbol has the glyph '?'"},
      {{{"#.p..#", "#.p\t.#"}}, ":23: column 4: a tab"},
      {{{"#.p..#", "#.pé.#"}}, ":23: column 4: a drawing takes only ASCII"},
      {{{"#.p..#", "#.p#.#"}}, ":23: column 4: this is inside a room"},
      {{{"#DEN.+", " DEN.+"}}, ":22: column 1: a wall is missing"},
      {{{"#DEN.+", "#....+"}}, ":21: column 2: this room needs its key"},
      {{{"#DEN.+", "#DEM.+"}}, ":21: column 2: unknown room key 'DEM'"},
      {{{"#DEN.+", "+DEN.+"}}, ":22: column 1: an opening needs a room on each side"},
      {{{"#DEN.+", "#DxEN+"}}, ":22: column 3: 'x' must be next to a wall"},
      {{{"#::########", "####::#####"}}, ":24: column 10: an opening needs level floor"},
      {{{"..>>>>>..", "..>><>>.."}}, ":25: column 11: a ramp's arrows must all point one way"},
      {{{"..>>>>>..", "..>>>>>>>"}}, ":24: column 9: a ramp needs a landing"},
      {{{"y = 3.2", "y = 5"}}, ":24: column 9: this ramp is too steep: it needs a length of 8"},
      {{{"#.g.TOP.t.#", "#.g.DEN.t.#"}}, ":33: column 7: DEN is drawn twice"},
      {{{"#.p..#", "#.p~.#"}}, ":23: column 4: '~' needs a room with the same walls"},
      {{{"#::########", "#:+########"}}, ":23: column 8: this opening needs more wall"},
  };
  for (const auto& [changes, message] : mistakes)
    EXPECT_THAT(error_with(changes), HasSubstr(message));
}

TEST(FloorPlan, AMistakeInTheLegendIsReportedAtItsLine) {
  EXPECT_THAT(error_with({{R"(glyph = "g")", R"(glyph = "p")"}}),
              HasSubstr(":6: 'p' already has a meaning"));
  EXPECT_THAT(error_with({{R"(name = "Hall")", R"(name = "Den")"}}),
              HasSubstr(":12: another room has this name"));
  EXPECT_THAT(error_with({{R"("store" })", R"("store", style = "plane" })"}}),
              HasSubstr(":14: unknown style 'plane'"));
  EXPECT_THAT(
      error_with({{R"("store" },)", R"("store" }, { key = "Z", name = "Z", kind = "z" })"}}),
      HasSubstr(":14: no drawing has a room with the key Z"));
  EXPECT_THAT(error_with({{"y = 3.2", "y = -3.2"}}),
              HasSubstr(":30: floors are listed from the bottom up"));
  EXPECT_THAT(error_with({{"################", std::string(161, '#')}}),
              HasSubstr(":20: the limit is 160"));
}

TEST(FloorPlan, AnyScribbleOnADrawingBuildsOrIsRefused) {
  constexpr std::string_view glyphs = " #.~<>^v+:pxR";
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 100 * seeds_to_try(3); ++seed) {
    Random random{seed};
    TextFile file = lodge();
    const std::size_t start = file.text.find("####");
    for (std::uint64_t left = 1 + random.below(3); left > 0; --left) {
      char& c = file.text[start + random.below(file.text.size() - start)];
      if (glyphs.find(c) != std::string_view::npos) c = glyphs[random.below(glyphs.size())];
    }
    try {
      EXPECT_EQ(modes::parse_level(file).rooms.size(), 4U);
    } catch (const BadInput& error) {
      EXPECT_THAT(error.what(), testing::ContainsRegex("^lodge.toml:[0-9]+: "));
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(Ways, LeadThroughTheMiddleOfEachDoorAndUpTheRamp) {
  const Ways ways(modes::parse_level(lodge()), walker);
  const Waypoint goal = ways.nearest({7, 3.2F, 1});
  std::vector<vec3> walk;
  float length = 0;
  for (Waypoint at = ways.nearest({2, 0, 3}); at != goal && walk.size() < 50;
       at = ways.next(at, goal)) {
    walk.push_back(ways.place(at));
    length += glm::distance(ways.place(at), ways.place(ways.next(at, goal)));
  }
  EXPECT_THAT(walk, testing::IsSupersetOf({vec3(5, 0, 2), vec3(6.5F, 0, 3), vec3(13, 3.2F, 3)}));
  EXPECT_NEAR(ways.distance(ways.nearest({2, 0, 3}), goal), length, 0.01F);
}

TEST(Ways, GoRoundABlockAndKnowWhenThereIsNoWay) {
  Level level{.blocks = {{.kind = "floor", .at = {0, -1, 0}, .size = {12, 1, 12}},
                         {.kind = "crate", .size = {4, 1, 0.5F}}},
              .markers = {{"spot", {0, 0, 0.8F}}, {"spot", {0, 0, -4}}}};
  const Ways round(level, walker);
  EXPECT_GT(round.distance(Waypoint{0}, Waypoint{1}), 7);
  EXPECT_LT(round.distance(Waypoint{0}, Waypoint{1}), 9.5F);
  EXPECT_NE(round.nearest({0, 0, -0.7F}), Waypoint{0}) << "that is closest, but across the crate";

  level.blocks[1].size.x = 12;
  const Ways parted(level, walker);
  EXPECT_TRUE(std::isinf(parted.distance(Waypoint{0}, Waypoint{1})));
  EXPECT_EQ(parted.next(Waypoint{0}, Waypoint{1}), Waypoint{0});
}

}  // namespace
}  // namespace nightshift::THIS_FILE
