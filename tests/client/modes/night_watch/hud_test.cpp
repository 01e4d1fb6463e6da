// Tests Night Watch's HUD, and the keys that work during play.
#include <gmock/gmock.h>

#include "client/modes/night_watch/sounds.hpp"
#include "client/ui/settings_text.hpp"
#include "tests/client/modes/night_watch/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(NightHud, TellsTheTimeAndWhatToDoNext) {
  NightWatchDriver driver;
  EXPECT_THAT(driver.lines(), IsSupersetOf({"  REC 06:00 AM", "NIGHT 1  CLOCK STOPPED",
                                            "Read your mail", "OFFICE, HERE"}));
  driver.adjust("minute 2");
  EXPECT_THAT(driver.lines(), IsSupersetOf({"  REC 06:02 AM", "NIGHT 1  8:00 LEFT"}));
  EXPECT_THAT(driver.text(), HasSubstr("UPSTAIRS"));
  EXPECT_THAT(driver.text(), Not(HasSubstr("RUN TO")));
  driver.adjust("start rage");
  EXPECT_THAT(driver.lines(), Contains("RUN TO THE OFFICE"));
}

TEST(NightHud, HasSixLinesAtRestAndTheOthersOnAChangeOrWithTheMap) {
  NightWatchDriver driver;
  for (const char* operation : {"give fuse", "give tonic", "go office_door", "fire chore"})
    driver.adjust(operation);
  driver.game.own().scares.round = {.had_one = true, .due = std::chrono::minutes(9)};
  driver.game.stand({18, 0, 38});
  driver.game.own().agenda.clear();
  driver.wait(30 * ticks_per_second);
  std::vector<std::string> lines = driver.lines();
  // The recording light and the arrow are signs on other lines.
  std::erase_if(lines, [](const std::string& line) { return line == "●" || line == "↑"; });
  EXPECT_THAT(lines, testing::SizeIs(testing::Le(6)));
  EXPECT_THAT(driver.text(), Not(HasSubstr("SANITY")));

  driver.adjust("sanity 80");
  EXPECT_THAT(driver.lines(), Contains("SANITY 80"));
  driver.wait(5 * ticks_per_second);
  EXPECT_THAT(driver.text(), Not(HasSubstr("SANITY")));
  driver.tap({platform::Key::m});
  EXPECT_THAT(driver.text(),
              testing::AllOf(HasSubstr("SANITY 80"), HasSubstr("STANDING 35"), HasSubstr("FUSE")));
}

TEST(NightHud, WritesNothingOverALockdown) {
  NightWatchDriver driver;
  for (const char* operation : {"visitor papers", "go booth"}) driver.adjust(operation);
  driver.game.use();
  driver.game.ask(interaction_kind::lock_down);
  driver.settle();
  ASSERT_NE(driver.view().self->prompt, "");
  EXPECT_THAT(driver.text(), Not(HasSubstr(driver.view().self->prompt)));
}

TEST(NightHud, SaysThatGrinnyIsNearOnlyWithCaptions) {
  NightWatchDriver driver;
  driver.adjust("go hopper");
  driver.adjust("fire chase");
  EXPECT_THAT(driver.text(), Not(HasSubstr("it’s here")));
  driver.settings.captions = true;
  EXPECT_THAT(driver.text(), HasSubstr("it’s here"));
}

TEST(NightHud, ThePromptNamesItsKeyAndItsBarFillsWhileThatIsHeld) {
  NightWatchDriver driver;
  driver.settings.bindings.bind(Action::use, 0, platform::Key::q);
  driver.adjust("go bay_1");
  EXPECT_THAT(driver.text(), HasSubstr(driver.view().self->prompt));
  EXPECT_THAT(driver.text(), Not(HasSubstr("[Q]")));
  driver.adjust("give winding_key");
  EXPECT_THAT(driver.lines(), Contains("HOLD [Q] " + driver.view().self->prompt));
  const std::size_t empty_bar = driver.overlay().plates.size();
  driver.devices.set(platform::Key::q, true);
  driver.wait(120);
  EXPECT_GT(driver.overlay().plates.size(), empty_bar + 3);
}

TEST(NightHud, EachSlotHasKeysToUseAndToDrop) {
  NightWatchDriver driver;
  driver.adjust("give fuse");
  driver.adjust("give tonic");
  EXPECT_THAT(driver.lines(), IsSupersetOf({"■ FUSE [Z]DROP", "■ NERVE TONIC [2]USE [X]DROP"}));
  for (const platform::Key key : {platform::Key::digit_1, platform::Key::digit_2,
                                  platform::Key::pad_left, platform::Key::x}) {
    driver.tap({key});
    driver.settle();
  }
  EXPECT_THAT(driver.asked, ElementsAre("apply 2", "drop 1"));
}

TEST(NightHud, AnOlderSettingsFileKeepsAKeyThatANewActionWouldHaveHad) {
  const Bindings bindings =
      parse_settings({"s.toml", "version = 2\n[keys]\nflashlight = ['X']"}).settings.bindings;
  EXPECT_EQ(bindings.first_key(Action::flashlight), platform::Key::x);
  EXPECT_EQ(bindings.first_key(Action::drop_2), platform::Key::pad_right);
  EXPECT_EQ(bindings.first_key(Action::map), platform::Key::m);
}

TEST(NightHud, APageShowsForAWhileAndStaysOnTheMap) {
  NightWatchDriver driver;
  driver.adjust("start round");
  driver.wait(200);
  EXPECT_THAT(driver.text(), HasSubstr("Follow the signs"));
  driver.game.run(std::chrono::seconds(30));
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("Follow the signs")));
  driver.tap({platform::Key::m});
  EXPECT_THAT(driver.text(), HasSubstr("Follow the signs"));
}

TEST(NightHud, SpeechIsSubtitledWholeAndAPhantomIsCaptionedAsTheRealThing) {
  NightWatchDriver driver;
  driver.serve = nullptr;
  driver.settings.captions = true;
  const std::string speech =
      "I have been standing out here for a quarter of an hour and there is something in the hedge.";
  driver.frame_state.recent = {{.tick = driver.view().tick, .kind = "spoke", .text = speech}};
  driver.scene.cues = {{audio::night_sound("phantom_step"), glm::vec3(0, 0, 8)}};
  driver.frame();
  EXPECT_THAT(driver.text(), HasSubstr(speech));
  EXPECT_THAT(driver.text(), HasSubstr("[footsteps, behind]"));
}

TEST(Map, ShowsThePlayersFloorLetsThemWalkAndClosesWithEsc) {
  NightWatchDriver driver;
  driver.adjust("go generator");
  driver.devices.set(platform::Key::s, true);
  driver.tap({platform::Key::m});
  EXPECT_THAT(driver.lines(), IsSupersetOf({"BASEMENT", "GENERATOR", "UPPER FLOOR"}));
  EXPECT_THAT(driver.lines(), Not(Contains("ARCHIVE")));
  EXPECT_EQ(driver.input().forward, -1);
  EXPECT_EQ(driver.label("↑").turn, driver.input().yaw);
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.screen(), Screen::play);
  EXPECT_THAT(driver.lines(), Not(Contains("BASEMENT")));
}

// The walker knows only what the first task's arrow shows, and opens a door when prompted to.
TEST(Arrow, LeadsOnFootFromEveryFixtureAndBayToTheOffice) {
  for (const char* start : {"generator", "hopper", "booth", "cabinet", "bay_1", "bay_6"}) {
    NightWatchDriver driver;
    driver.adjust(std::string("go ") + start);
    driver.adjust("minute 9");
    driver.devices.set(platform::Key::w, true);
    for (int frames = 0; std::ranges::count(driver.lines(), "STAFF PASSAGE, HERE") == 0; ++frames) {
      ASSERT_LT(frames, 45 * ticks_per_second) << start << ": " << driver.text();
      driver.devices.travel.x = -driver.label("↑").turn / radians_per_mouse_count;
      driver.devices.set(platform::Key::e,
                         frames % 4 < 2 && driver.view().self->prompt.starts_with("Open"));
      driver.frame();
    }
    const glm::vec3 door = driver.game.rules.solids.doorways()[driver.game.building().office_door];
    const Body& body = driver.game.player().body;
    EXPECT_NEAR(wrap_angle(body.yaw + driver.label("↑").turn - bearing(body.position, door)), 0,
                0.01);
  }
}

// Wide, text size, and who looks.
class NightLayout : public testing::TestWithParam<std::tuple<bool, float, Source>> {};

TEST_P(NightLayout, TheBusiestHudFits) {
  NightWatchDriver driver;
  std::tie(driver.settings.picture.wide, driver.settings.text_size, std::ignore) = GetParam();
  driver.settings.captions = true;
  for (const char* operation : {"give winding_key", "give tonic", "go bay_1", "fire power_cut",
                                "fire wander", "fire chore"}) {
    driver.adjust(operation);
  }
  driver.serve = nullptr;
  View& view = driver.frame_state.view;
  if (std::get<Source>(GetParam()) != Source::playing) view.self.reset();
  driver.scene.cues = {{audio::night_sound("held_breath"), glm::vec3(2, 0, 2)}};
  driver.frame_state.recent.push_back({.tick = view.tick, .kind = "saved"});
  driver.show(std::get<Source>(GetParam()));
  expect_readable(driver);
  for (Objective& objective : view.objectives) objective.label = std::string(300, 'W');
  view.stage = stage_kind::rage;
  driver.frame();
  expect_readable(driver);
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, NightLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F),
                                          testing::Values(Source::playing, Source::tape)));

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
