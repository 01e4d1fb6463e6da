#include <gmock/gmock.h>

#include "server/modes/rule_files.hpp"
#include "tests/support/classic_game.hpp"
#include "tests/support/error_message.hpp"

namespace nightshift::THIS_FILE {
namespace {

using testing::HasSubstr;

std::string level_error(const std::string& from, const std::string& to) {
  modes::RuleFiles files = modes::built_in_rule_files("classic");
  std::string& text = files.level.text;
  text.replace(text.find(from), from.size(), to);
  return error_from([&] { modes::parse_rules(files); });
}

TEST(TuningFiles, TheLastWinsAndTheRestIsKept) {
  modes::RuleFiles files = modes::built_in_rule_files("classic");
  files.tuning.push_back({"a", "[player]\nspeed = 3\n[grinny]\ngrace = 2.5"});
  files.tuning.push_back({"b", "[player]\nspeed = 6"});
  const sim::Tuning tuning = modes::parse_rules(files).tuning;
  EXPECT_EQ(tuning.player.speed, 6);
  EXPECT_EQ(tuning.grinny.grace, Ticks(150));
  EXPECT_EQ(tuning.grinny.physique.speed, 3.6F);
}

TEST(TuningFiles, ValuesMustFitEachOther) {
  EXPECT_THAT(error_from([] { classic_rules("player.height = 1"); }),
              HasSubstr("is above 'height'"));
  EXPECT_EQ(error_from([] { classic_rules("[flicker]\ngap_min = 20"); }),
            "test.toml:2: 'gap_min' (20) is above 'gap_max' (13)");
}

TEST(LevelFile, ReadsTurnedRampsAndDoors) {
  const Level level = modes::parse_level({"l.toml", R"(
    name = "x"
    sight = 9
    [[block]]
    kind = "ramp"
    at = [1, 2, 3]
    size = [4, 5, 6.5]
    yaw = 90
    ramp = true
    door = true
    opaque = false)"});
  EXPECT_EQ(
      level.blocks,
      (std::vector<Block>{{"ramp", {1, 2, 3}, {4, 5, 6.5}, from_degrees(90), true, false, true}}));
}

TEST(LevelFile, APartCanBeForOneModeOrForAllButOne) {
  const auto read = [](std::string_view mode, const std::string& named = "overtime") {
    std::vector<std::size_t> lines;
    modes::parse_level({"l.toml", R"(name = "x"
      sight = 9
      marker = [{ kind = "tape", at = [0, 0, 0] },
        { kind = "tape", at = [0, 0, 0], except = "overtime" },
        { kind = "tape", at = [0, 0, 0], only = ")" +
                                      named + R"(" }])"},
                       &lines, nullptr, mode);
    return lines;
  };
  EXPECT_THAT(read("overtime"), testing::ElementsAre(3, 5));
  EXPECT_THAT(read("classic"), testing::ElementsAre(3, 4));
  EXPECT_THAT(read(""), testing::ElementsAre(3, 4));
  EXPECT_THAT(error_from([&] { read("classic", "overtim"); }),
              HasSubstr("l.toml:5: unknown mode 'overtim'; did you mean 'overtime'"));
}

TEST(LevelFile, OneThatCannotBePlayedIsRefusedWithTheCause) {
  EXPECT_THAT(level_error("size = [24, 0.5, 32]", "size = [24, 32]"),
              HasSubstr("'size' must be a list of three numbers"));
  EXPECT_THAT(level_error(", size = [24, 0.5, 32]", ""),
              testing::MatchesRegex("wee_worlds.toml:[0-9]+: 'size' is missing"));
  EXPECT_THAT(level_error("\"exit\"", "\"tape\""),
              HasSubstr("needs 1 of the 'exit' marker, and this has 0"));
  EXPECT_THAT(level_error("\"haunt\"", "\"hant\""),
              testing::ContainsRegex("toml:[0-9]+: unknown marker 'hant'; did you mean 'haunt'"));
  EXPECT_THAT(level_error("at = [0, 0, 8]", "at = [0, 0, 2]"),
              testing::ContainsRegex("toml:[0-9]+: this 'player' marker leaves no room"));
  EXPECT_THAT(level_error("at = [7, 0, 5]", "at = [70, 0, 5]"),
              HasSubstr("'haunt' marker has no floor"));
  EXPECT_THAT(level_error("at = [8, 0, 8]", "at = [8, 3, 8]"),
              HasSubstr("'tape' marker has no floor"));
}

TEST(Modes, AnUnknownOneGetsASuggestion) {
  EXPECT_EQ(error_from([] { modes::find_mode("clasic"); }),
            "unknown mode 'clasic'; did you mean 'classic'?");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
