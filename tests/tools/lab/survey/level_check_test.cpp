// Tests what `check` finds in a level, and the picture that it draws.
#include <fmt/core.h>
#include <gmock/gmock.h>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

#include "server/modes/rule_files.hpp"
#include "tests/support/manual.hpp"
#include "tests/support/workplace.hpp"
#include "tools/lab/survey/level_review.hpp"

namespace nightshift::lab::survey::THIS_FILE {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// A yard 20 m square. More blocks go on line 4, and more markers from line 10.
std::string yard(std::string_view blocks, std::string_view markers = "") {
  return fmt::format(R"(name = "Yard"
    sight = 30
    block = [{{ kind = "floor", at = [0, -1, 0], size = [20, 1, 20] }},
      {}]
    marker = [
      {{ kind = "player", at = [0, 0, -2] }},
      {{ kind = "grinny", at = [-6, 0, -6] }},
      {{ kind = "tape", at = [6, 0, -6] }},
      {{ kind = "exit", at = [-8, 1.4, -2] }},
      {}]
    )",
                     blocks, markers);
}

constexpr std::string_view fence = R"({ kind = "wall", at = [0, 0, 4], size = [22, 3, 0.3] })";

// Two walls with a passage between them, from z = 1 to z = 9.
std::string slot(float gap) {
  return fmt::format(R"({{ kind = "wall", at = [{0}, 0, 5], size = [1, 3, 8] }}, )"
                     R"({{ kind = "wall", at = [-{0}, 0, 5], size = [1, 3, 8] }})",
                     0.5F + gap / 2);
}

std::vector<std::string> faults_of(const std::string& text, std::string_view mode = "classic") {
  modes::RuleFiles files = modes::built_in_rule_files(mode);
  files.level = {"y.toml", text};
  const std::array setups{session::make_setup(files, {})};
  std::vector<std::string> messages;
  for (Fault& fault : review_level(setups).faults) messages.push_back(std::move(fault.message));
  return messages;
}

TEST(LevelCheck, TheShippedLevelsAndTheManualsAreClean) {
  const Workplace here;
  here.write("yard.toml", manual_example("levels.md", "toml", 1));
  here.write("lodge.toml", manual_example("levels.md", "toml", 2));
  const Finished run =
      here.run("nightshift-lab check --strict server/content/levels yard.toml lodge.toml");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.errors, "");
}

TEST(LevelCheck, NamesEachMarkerThatCannotBeReached) {
  EXPECT_THAT(faults_of(yard(fence, R"({ kind = "tape", at = [1, 0, 4.6] },
      { kind = "hiding_place", at = [2, 0, 8] },
      { kind = "tape_player", at = [3, 0, 8] },
      { kind = "player", at = [4, 0, 8] },
      { kind = "vent", at = [5, 0, 8] },
      { kind = "haunt", at = [6, 0, 8] },
      { kind = "tape", at = [1, 0, 3.7] })")),
              ElementsAre("y.toml:10: the player cannot reach the 'tape' marker at [1, 0, 4.6]",
                          StartsWith("y.toml:11: the player cannot reach the 'hiding_place'"),
                          StartsWith("y.toml:12: the player cannot reach the 'tape_player'"),
                          StartsWith("y.toml:13: warning: the first player cannot reach"),
                          StartsWith("y.toml:14: warning: Grinny cannot reach the 'vent'"),
                          StartsWith("y.toml:15: warning: Grinny cannot reach the 'haunt'")));
  EXPECT_THAT(faults_of(yard(R"({ kind = "wall", at = [-7, 0, 0], size = [0.3, 3, 22] })")),
              ElementsAre(HasSubstr("the player cannot reach the 'exit'")));
}

TEST(LevelCheck, AMarkerIsReachedByADoorARampOrALeapButNotOnAHighLedge) {
  const std::string ledge = R"({ kind = "floor", at = [0, 0, 7], size = [6, 3, 6] })";
  const std::string ramp =
      R"(, { kind = "ramp", at = [0, 0, 2], size = [2, 3, 4], yaw = 180, ramp = true })";
  const std::string_view on_top = R"({ kind = "tape", at = [0, 3, 7] })";
  EXPECT_THAT(faults_of(yard(ledge, on_top)), ElementsAre(HasSubstr("'tape' marker at [0, 3, 7]")));
  EXPECT_THAT(faults_of(yard(ledge + ramp, on_top)), IsEmpty());
  EXPECT_THAT(faults_of(yard(R"({ kind = "door", at = [0, 0, 4], size = [22, 3, 1], door = true })",
                             R"({ kind = "tape", at = [0, 0, 8] })")),
              IsEmpty());
  const auto island = [](float gap) {
    return yard(
        fmt::format(R"({{ kind = "floor", at = [0, -1, {}], size = [4, 1, 8] }})", 14 + gap),
        R"({ kind = "tape", at = [0, 0, 17] })");
  };
  EXPECT_THAT(faults_of(island(1.3F)), IsEmpty());
  EXPECT_THAT(faults_of(island(2.6F)), ElementsAre(HasSubstr("'tape' marker at [0, 0, 17]")));
}

TEST(LevelCheck, FurnitureThatCanFallIsSurveyedStanding) {
  const std::string shelf = R"({ kind = "shelf", at = [0, 0, 4], size = [22, 3, 1], door = true })";
  EXPECT_THAT(faults_of(yard(shelf, R"({ kind = "tape", at = [0, 0, 8] })")),
              ElementsAre(HasSubstr("the player cannot reach the 'tape' marker at [0, 0, 8]")));
}

TEST(LevelCheck, EachModeIsSurveyedWithItsOwnParts) {
  const Workplace here;
  here.write("y.toml",
             yard(
                 R"({ kind = "wall", at = [0, 0, 4], size = [22, 3, 1], only = "overtime" })",
                 R"({ kind = "tape", at = [0, 0, 8], only = "classic" },
      { kind = "tape_player", at = [1, 0, 8] }, { kind = "vent", at = [4, 0, -4] },)" +
                     [] {
                       std::string places;
                       for (int x = 0; x < 6; ++x)
                         places +=
                             fmt::format(R"({{ kind = "hiding_place", at = [{}, 0, 0] }},)", x);
                       return places;
                     }()));
  EXPECT_EQ(
      here.run("nightshift-lab check y.toml").errors,
      "y.toml:11: the player cannot reach the 'tape_player' marker at [1, 0, 8] (in overtime)\n");
}

TEST(LevelCheck, InABuildingThePlayerCannotReachWhereOnlyTheCrewGo) {
  std::string text = modes::built_in_rule_files("night-watch").level.text;
  text.replace(text.find("PORCH..."), 8, "PORCH.s.");
  EXPECT_THAT(faults_of(text, "night-watch"),
              ElementsAre(HasSubstr("the player cannot reach the 'spot' marker")));
}

TEST(LevelCheck, NamesEachKindOfSafeSpot) {
  const auto safe_at = [](std::string_view place) {
    return ElementsAre(testing::AllOf(StartsWith("y.toml: warning: Grinny cannot catch a player"),
                                      testing::ContainsRegex(std::string(place))));
  };
  EXPECT_THAT(faults_of(yard(slot(0.76F))), safe_at(R"(at \[0, 0, [45])"));
  const std::string_view low_roof = R"({ kind = "box", at = [4, 2, 4], size = [6, 1, 6] })";
  EXPECT_THAT(faults_of(yard(low_roof)), safe_at(R"(at \[(3\.|4).*, 0, (3\.|4))"));
  EXPECT_THAT(faults_of(yard(low_roof, R"({ kind = "haunt", at = [-5, 0, 5] })")), safe_at("m²"));
  const std::string steep = R"({ kind = "floor", at = [0, 0, 7], size = [6, 3, 6] },
      { kind = "ramp", at = [0, 0, 2.4], size = [2, 3, 3.2], yaw = 180, ramp = true })";
  EXPECT_THAT(faults_of(yard(steep)), safe_at(R"(, 3, )"));
  EXPECT_THAT(faults_of(yard(steep, R"({ kind = "haunt", at = [0, 3, 7] })")), IsEmpty());
  EXPECT_THAT(faults_of(yard(R"({ kind = "box", at = [4, 2, 4], size = [1.5, 1, 6] })")), IsEmpty())
      << "Grinny can reach in";
}

// The flood alone would keep Grinny out of this opening.
TEST(LevelCheck, ARoomThatGrinnyCanJustSqueezeIntoIsNotSafe) {
  EXPECT_THAT(faults_of(yard(R"({ kind = "wall", at = [-6.02, 0, 4], size = [11, 3, 0.3] },
      { kind = "wall", at = [6.02, 0, 4], size = [11, 3, 0.3] })",
                             R"({ kind = "vent", at = [0, 0, 8] })")),
              IsEmpty());
}

// The survey models Grinny's path finder, so it is compared here with real games.
TEST(LevelCheck, APassageIsSafeIfGrinnyReallyCannotGetDownIt) {
  const Workplace here;
  here.write("s.toml", R"(level = "y.toml"
    scene = { player = { at = [0, 5] }, grinny = { awake = true } }
    expect = { eventually = 'event(caught)', within = 30 })");
  for (const float gap : {0.76F, 0.85F, 1.1F, 1.5F}) {
    here.write("y.toml", yard(slot(gap)));
    const bool is_safe = here.run("nightshift-lab test s.toml").status == 1;
    EXPECT_EQ(is_safe, gap < 1) << gap;
    EXPECT_EQ(faults_of(yard(slot(gap))).size(), is_safe ? 1 : 0) << gap;
  }
}

TEST(LevelCheck, WarnsOfEachUnknownWordWithTheNearest) {
  EXPECT_THAT(faults_of(yard(R"({ kind = "shelv", at = [5, 0, 5], size = [1, 1, 1] })") +
                        R"(decor = [{ kind = "postr", at = [0, 0, 0], size = [1, 1, 0] },
      { kind = "wall", at = [0, 0, 0], size = [1, 1, 0], text = "brik|red" },
      { kind = "backdrop", at = [0, 0, 0], size = [1, 1, 0], text = "swomp|Hello" }]
    lamp = [{ kind = "flourescent", at = [0, 3, 0] }]
    zone = [{ kind = "ballpit", at = [0, 0, 0], radius = 1 }])"),
              testing::UnorderedElementsAre(
                  "y.toml:4: warning: unknown kind of block 'shelv'; did you mean 'shelf'?",
                  "y.toml:11: warning: unknown kind of decor 'postr'; did you mean 'poster'?",
                  HasSubstr("did you mean 'brick'?"), HasSubstr("a tint is six hex digits"),
                  HasSubstr("did you mean 'swamp'?"), HasSubstr("did you mean 'fluorescent'?"),
                  HasSubstr("did you mean 'ball_pit'?")));
  EXPECT_THAT(faults_of(yard(R"({ kind = "poster", at = [5, 0, 5], size = [1, 1, 1] })")),
              ElementsAre(HasSubstr("'poster' is drawn only as decor")));

  std::string plan = manual_example("levels.md", "toml", 2);
  plan.replace(plan.find("\"door\""), 6, "\"dor\"");
  plan.replace(plan.find("\"passage\""), 9, "\"pasage\"");
  EXPECT_THAT(faults_of(plan),
              ElementsAre(HasSubstr("did you mean 'door'?"), HasSubstr("did you mean 'passage'?")));
}

TEST(LevelCheck, AnErrorFailsAndAWarningFailsOnlyIfStrict) {
  const Workplace here;
  here.write("sealed.toml", yard(fence, R"({ kind = "tape", at = [0, 0, 8] })"));
  here.write("slot.toml", yard(slot(0.76F)));
  const Finished both = here.run("nightshift-lab check sealed.toml slot.toml");
  EXPECT_EQ(both.status, 2);
  EXPECT_THAT(both.output, StartsWith("slot.toml: ok with 1 warning, a level for classic"));
  EXPECT_THAT(both.errors, StartsWith("sealed.toml:10: the player cannot reach"));
  EXPECT_EQ(here.run("nightshift-lab check slot.toml").status, 0);
  EXPECT_EQ(here.run("nightshift-lab check slot.toml --strict").status, 2);
}

// How many pixels of a PNG file have this colour.
std::ptrdiff_t pixels_of(const std::string& path, std::uint32_t colour) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgb(
      stbi_load(path.c_str(), &width, &height, nullptr, 3), stbi_image_free);
  std::ptrdiff_t count = 0;
  for (const stbi_uc* pixel = rgb.get(); pixel < rgb.get() + std::ptrdiff_t{3} * width * height;
       pixel += 3) {
    count += std::cmp_equal(pixel[0] << 16U | pixel[1] << 8U | pixel[2], colour) ? 1 : 0;
  }
  return count;
}

TEST(LevelPicture, ShowsWhereEachBodyGoesAndTheFaults) {
  constexpr std::uint32_t both = 0x2a6a60;
  constexpr std::uint32_t only_grinny = 0x74509c;
  constexpr std::uint32_t safe = 0xf2b134;
  constexpr std::uint32_t error = 0xff5a52;
  const Workplace here;
  const auto draw = [&](const std::string& name, const std::string& level, int status) {
    here.write("y.toml", level);
    EXPECT_EQ(here.run("nightshift-lab check y.toml --picture " + name).status, status);
    return here.path(name);
  };
  const std::string open = draw("open.png", yard(""), 0);
  const std::string narrow = draw("narrow.png", yard(slot(0.76F)), 0);
  const std::string sealed = draw("sealed.png", yard(fence, R"({ kind = "tape", at = [0, 0, 8] },
      { kind = "haunt", at = [3, 0, 8] })"),
                                  2);
  const auto yard_pixels = static_cast<double>(pixels_of(open, both));
  ASSERT_GT(yard_pixels, 100'000);
  EXPECT_NEAR(static_cast<double>(pixels_of(sealed, both)) / yard_pixels, 0.7, 0.05);
  EXPECT_NEAR(static_cast<double>(pixels_of(sealed, only_grinny)) / yard_pixels, 0.3, 0.05);
  EXPECT_GT(pixels_of(narrow, safe), pixels_of(open, safe) + 2000);
  EXPECT_EQ(pixels_of(open, error), 0);
  EXPECT_GT(pixels_of(sealed, error), 0);
}

TEST(LevelPicture, NeverReplacesAnInputOrAnOldPictureWithNothing) {
  const Workplace here;
  here.write("y.toml", yard(""));
  here.write("bad.toml", "name = 'Bad'\nsight = 30\nblock = []");
  here.write("t.toml", "grinny.grace = 1");
  here.write("old.png", "old");
  ASSERT_EQ(here.run("ln -s y.toml link.png").status, 0);
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"y.toml --picture link.png", "is to be read as the level"},
           {"--picture t.toml y.toml", "name it OUT.png"},
           {"y.toml y.toml --picture old.png", "one level at a time"},
           {"server --picture old.png", "not a folder"},
           {"t.toml --picture old.png", "draws only a level"},
           {"bad.toml --picture old.png", "bad.toml: a level needs"}}) {
    const Finished run = here.run("nightshift-lab check " + arguments);
    EXPECT_EQ(run.status, 2) << arguments;
    EXPECT_THAT(run.errors, HasSubstr(cause));
  }
  EXPECT_EQ(here.read("y.toml"), yard(""));
  EXPECT_EQ(here.read("t.toml"), "grinny.grace = 1");
  EXPECT_EQ(here.read("old.png"), "old");
}

}  // namespace
}  // namespace nightshift::lab::survey::THIS_FILE
