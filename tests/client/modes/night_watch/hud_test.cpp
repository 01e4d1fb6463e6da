// What a player of Night Watch is told in play, and the keys that they have there.
#include <gmock/gmock.h>

#include "client/ui/settings_text.hpp"
#include "tests/client/modes/night_watch/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(NightHud, TellsTheTimeTheGaugesAndWhatToDoNext) {
  NightDesk desk;
  EXPECT_THAT(desk.lines(), IsSupersetOf({"  REC 06:00 AM", "NIGHT 1  CLOCK STOPPED", "SANITY 100",
                                          "STANDING 35  $20", "Read your mail", "OFFICE, HERE"}));
  desk.adjust("minute 2");
  EXPECT_THAT(desk.lines(), IsSupersetOf({"  REC 06:02 AM", "NIGHT 1  8:00 LEFT"}));
  EXPECT_THAT(desk.text(), HasSubstr("UPSTAIRS"));
  EXPECT_THAT(desk.text(), Not(HasSubstr("RUN TO")));
  desk.adjust("start rage");
  EXPECT_THAT(desk.lines(), Contains("RUN TO THE OFFICE"));
}

TEST(NightHud, ThePromptNamesItsKeyAndItsBarFillsWhileThatIsHeld) {
  NightDesk desk;
  desk.settings.bindings.bind(Action::use, 0, Key::q);
  desk.adjust("go bay_1");
  EXPECT_THAT(desk.text(), HasSubstr(desk.view().self->prompt));
  EXPECT_THAT(desk.text(), Not(HasSubstr("[Q]")));
  desk.adjust("give winding_key");
  EXPECT_THAT(desk.lines(), Contains("HOLD [Q] " + desk.view().self->prompt));
  const std::size_t empty_bar = desk.overlay().plates.size();
  desk.devices.set(Key::q, true);
  desk.wait(120);
  EXPECT_GT(desk.overlay().plates.size(), empty_bar + 3);
}

TEST(NightHud, EachSlotHasKeysToUseAndToDrop) {
  NightDesk desk;
  desk.adjust("give fuse");
  desk.adjust("give tonic");
  EXPECT_THAT(desk.lines(), IsSupersetOf({"■ FUSE [Z]DROP", "■ NERVE TONIC [2]USE [X]DROP"}));
  for (const Key key : {Key::digit_1, Key::digit_2, Key::pad_left, Key::x}) {
    desk.tap({key});
    desk.settle();
  }
  EXPECT_THAT(desk.asked, ElementsAre("apply 2", "drop 1"));
}

TEST(NightHud, AnOlderSettingsFileKeepsAKeyThatANewActionWouldHaveHad) {
  const Bindings bindings =
      parse_settings({"s.toml", "version = 2\n[keys]\nflashlight = ['X']"}).settings.bindings;
  EXPECT_EQ(bindings.first_key(Action::flashlight), Key::x);
  EXPECT_EQ(bindings.first_key(Action::drop_2), Key::pad_right);
  EXPECT_EQ(bindings.first_key(Action::map), Key::m);
}

TEST(NightHud, APageShowsForAWhileAndStaysOnTheMap) {
  NightDesk desk;
  desk.adjust("start round");
  desk.wait(200);
  EXPECT_THAT(desk.text(), HasSubstr("Follow the signs"));
  desk.game.run(std::chrono::seconds(30));
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("Follow the signs")));
  desk.tap({Key::m});
  EXPECT_THAT(desk.text(), HasSubstr("Follow the signs"));
}

TEST(NightHud, SpeechIsSubtitledWholeAndAPhantomIsCaptionedAsTheRealThing) {
  NightDesk desk;
  desk.serve = nullptr;
  desk.settings.captions = true;
  const std::string speech =
      "I have been standing out here for a quarter of an hour and there is something in the hedge.";
  desk.moment.recent = {{.tick = desk.view().tick, .kind = "spoke", .text = speech}};
  desk.scene.cues = {{CueKind::phantom_step, glm::vec3(0, 0, 8)}};
  desk.frame();
  EXPECT_THAT(desk.text(), HasSubstr(speech));
  EXPECT_THAT(desk.text(), HasSubstr("[footsteps, behind]"));
}

TEST(Map, ShowsThePlayersFloorLetsThemWalkAndClosesWithEsc) {
  NightDesk desk;
  desk.adjust("go generator");
  desk.devices.set(Key::s, true);
  desk.tap({Key::m});
  EXPECT_THAT(desk.lines(), IsSupersetOf({"BASEMENT", "GENERATOR", "UPPER FLOOR"}));
  EXPECT_THAT(desk.lines(), Not(Contains("ARCHIVE")));
  EXPECT_EQ(desk.input().forward, -1);
  EXPECT_EQ(desk.label("↑").turn, desk.input().yaw);
  desk.tap({Key::escape});
  EXPECT_EQ(desk.screen(), Screen::play);
  EXPECT_THAT(desk.lines(), Not(Contains("BASEMENT")));
}

// The walker knows only what the first task's arrow shows, and opens a door when prompted to.
TEST(Arrow, LeadsOnFootFromEveryFixtureAndBayToTheOffice) {
  for (const char* start : {"generator", "hopper", "booth", "cabinet", "bay_1", "bay_6"}) {
    NightDesk desk;
    desk.adjust(std::string("go ") + start);
    desk.adjust("minute 9");
    desk.devices.set(Key::w, true);
    for (int frames = 0; std::ranges::count(desk.lines(), "STAFF PASSAGE, HERE") == 0; ++frames) {
      ASSERT_LT(frames, 45 * ticks_per_second) << start << ": " << desk.text();
      desk.devices.travel.x = -desk.label("↑").turn / radians_per_mouse_count;
      desk.devices.set(Key::e, frames % 4 < 2 && desk.view().self->prompt.starts_with("Open"));
      desk.frame();
    }
    const glm::vec3 door = desk.game.rules.solids.doorways()[desk.game.building().office_door];
    const Body& body = desk.game.player().body;
    EXPECT_NEAR(wrap_angle(body.yaw + desk.label("↑").turn - bearing(body.position, door)), 0,
                0.01);
  }
}

// Wide, text size, and who looks.
class NightLayout : public testing::TestWithParam<std::tuple<bool, float, Source>> {};

TEST_P(NightLayout, TheBusiestHudFits) {
  NightDesk desk;
  std::tie(desk.settings.picture.wide, desk.settings.text_size, std::ignore) = GetParam();
  desk.settings.captions = true;
  for (const char* operation : {"give winding_key", "give tonic", "go bay_1", "fire power_cut",
                                "fire wander", "fire chore"}) {
    desk.adjust(operation);
  }
  desk.serve = nullptr;
  View& view = desk.moment.view;
  if (std::get<Source>(GetParam()) != Source::playing) view.self.reset();
  desk.scene.cues = {{CueKind::breathing, glm::vec3(2, 0, 2)}};
  desk.moment.recent.push_back({.tick = view.tick, .kind = "saved"});
  desk.show(std::get<Source>(GetParam()));
  expect_readable(desk);
  for (Objective& objective : view.objectives) objective.label = std::string(300, 'W');
  view.stage = stage_kind::rage;
  desk.frame();
  expect_readable(desk);
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, NightLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F),
                                          testing::Values(Source::playing, Source::tape)));

}  // namespace
}  // namespace nightshift::ui
