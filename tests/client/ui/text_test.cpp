// Tests each screen's text, and that all of it is legible.
#include <gmock/gmock.h>

#include <tuple>

#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(Title, SaysItsWords) {
  const UiDriver driver;
  EXPECT_THAT(driver.lines(), IsSupersetOf({"NIGHT SHIFT", "WE’LL SEE YOU SOON", "BEGIN SHIFT",
                                            "OPTIONS", "QUIT"}));
  EXPECT_THAT(driver.lines(),
              Contains("WASD / Arrows — Move | Mouse — Look | F — Flashlight | Don’t look away."));
  EXPECT_THAT(driver.text(),
              HasSubstr("You’re the night watchman at Wee Worlds Family Entertainment Center — "
                        "closed since 1997. The power’s been spotty. Something moved in the mascot "
                        "suit storage. Walk around. Keep your flashlight handy. If it goes dark... "
                        "pray."));
}

TEST(Title, NamesTheKeysThatReallyWork) {
  UiDriver driver;
  driver.labels = {{platform::Key::w, "Z"}, {platform::Key::a, "Q"}};
  driver.settings.bindings.bind(Action::flashlight, 0, platform::Key::mouse_right);
  EXPECT_THAT(driver.text(), HasSubstr("ZQSD / Arrows — Move | Mouse — Look | MOUSE RIGHT — Fl"));
  driver.settings.bindings.bind(Action::turn_left, 0, platform::Key::left);
  EXPECT_THAT(driver.text(), HasSubstr("ZQSD — Move"));
}

TEST(Endings, SayTheirWords) {
  UiDriver driver(Source::playing);
  driver.end(Phase::lost);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"SIGNAL LOST", "The tape ends. Rewind?", "RETRY",
                                            "WATCH REPLAY", "MAIN MENU"}));
  driver.end(Phase::won);
  EXPECT_THAT(driver.lines(), IsSupersetOf({"YOU ESCAPED", "You survived the night.", "PLAY AGAIN",
                                            "WATCH REPLAY", "MAIN MENU"}));
  driver.frame_state.view.interactions.clear();
  EXPECT_THAT(driver.lines(), Not(Contains("PLAY AGAIN")));
}

TEST(Hud, FollowsTheGame) {
  UiDriver driver(Source::playing);
  EXPECT_THAT(driver.lines(),
              ElementsAre("  REC 00:00:00", "●", "TAPES: 0 / 6", "SP  HI-FI", "[ F ] LIGHT ON"));
  driver.frame_state.seconds = 3725.8;
  driver.frame_state.view.objectives[0].done = 4;
  driver.frame_state.view.hunted = true;
  driver.player().light = false;
  driver.labels = {{platform::Key::f, "U"}};
  EXPECT_THAT(driver.lines(),
              ElementsAre("  REC 01:02:05", "TAPES: 4 / 6", "TRACKING", "[ U ] LIGHT OFF"));
  driver.player().state = "caught";
  EXPECT_THAT(driver.lines(), Contains("SIGNAL LOST"));
}

TEST(Subtitles, ComeAndGoWithTheirEvents) {
  UiDriver driver(Source::playing);
  driver.frame_state.seconds = 15.5;
  driver.frame_state.recent = {{.tick = Ticks(880), .kind = "tape_collected", .count = 1},
                               {.tick = Ticks(900), .kind = "grinny_woke"},
                               {.tick = Ticks(910), .kind = "tape_collected", .count = 2},
                               {.tick = Ticks(920), .kind = "a later mode's event"}};
  EXPECT_THAT(driver.lines(), IsSupersetOf({"...it’s moving...", "TAPE 2 / 6 COLLECTED"}));
  EXPECT_THAT(driver.lines(), Not(Contains("TAPE 1 / 6 COLLECTED")));

  driver.frame_state.seconds = 20;
  EXPECT_THAT(driver.text(), Not(HasSubstr("COLLECTED")));
  driver.frame_state.recent.push_back({.tick = Ticks(1200), .kind = "exit_opened"});
  EXPECT_THAT(driver.lines(), Contains("ALL TAPES FOUND — ESCAPE THROUGH THE DOOR"));
}

std::vector<std::string> captions_for(const std::vector<scene::Cue>& cues, float yaw = 0) {
  Captions captions;
  captions.hear({.room = true, .camera = {.yaw = yaw}, .cues = cues});
  return captions.lines();
}

TEST(Captions, SayWhereASoundIsAndHowNear) {
  const auto whisper = [](float x, float z, float yaw = 0) {
    return captions_for({{audio::shared_sound("whisper"), glm::vec3(x, 0, z)}}, yaw).at(0);
  };
  EXPECT_EQ(whisper(-8, 0), "◀ [whispering, left]");
  EXPECT_EQ(whisper(3, 0), "[whispering, right, close] ▶");
  EXPECT_EQ(whisper(0, -20), "▲ [whispering, ahead, far] ▲");
  EXPECT_EQ(whisper(0.1F, 8), "▼ [whispering, behind] ▼");
  EXPECT_EQ(whisper(6, 6), "[whispering, behind right] ▶");
  EXPECT_EQ(whisper(0, -8, pi / 2), "[whispering, right] ▶");
}

TEST(Captions, LeaveOutOwnStepsAndKeepWhatMattersMost) {
  EXPECT_THAT(
      captions_for({{audio::shared_sound("step_tile")}, {audio::shared_sound("light_switch")}}),
      ElementsAre());
  const glm::vec3 left(-8, 0, 0);
  EXPECT_THAT(
      captions_for({{audio::shared_sound("grinny_step"), left},
                    {audio::shared_sound("grinny_step"), left},
                    {audio::shared_sound("step_tile"), left},
                    {audio::shared_sound("beam_warning")},
                    {audio::shared_sound("glitch")}}),
      ElementsAre("◀ [dragging steps, left]", "[flashlight sputters]", "[static crackles]"));
}

TEST(Captions, ShowOnlyWhenAskedForAndTurnWithThePlayerUntilTheyFade) {
  UiDriver driver(Source::playing);
  driver.scene.cues = {{audio::shared_sound("whisper"), glm::vec3(0, 0, 8)}};
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("whispering")));
  driver.settings.captions = true;
  EXPECT_THAT(driver.text(), HasSubstr("whispering, behind"));
  driver.scene.camera.yaw = pi;
  driver.frame();
  EXPECT_THAT(driver.text(), HasSubstr("whispering, ahead"));
  driver.scene.seconds = 3;
  driver.frame();
  EXPECT_THAT(driver.text(), Not(HasSubstr("whispering")));
}

TEST(Wrapping, BreaksAtSpacesAndNeverInsideACharacter) {
  EXPECT_THAT(wrap("it’s been spotty", 9), ElementsAre("it’s been", "spotty"));
  EXPECT_THAT(wrap("ééééé", 2), ElementsAre("éé", "éé", "é"));
}

// Wide, text size and high contrast.
class Layout : public testing::TestWithParam<std::tuple<bool, float, bool>> {
 protected:
  static void set_up(UiDriver& driver) {
    std::tie(driver.settings.picture.wide, driver.settings.text_size,
             driver.settings.high_contrast) = GetParam();
    driver.settings.bindings.bind(Action::flashlight, 0, platform::Key::mouse_forward);
    driver.settings.captions = true;
  }
};

TEST_P(Layout, PagesFitWithTheLongestNews) {
  UiDriver driver(Source::none, true);
  set_up(driver);
  const std::string long_news(900, 'x');
  driver.interface.tell(long_news);
  expect_readable(driver);
  driver.tap({platform::Key::enter});
  driver.interface.tell(long_news);
  driver.context.detail = long_news;
  for (const Source source :
       {Source::none, Source::connecting, Source::waiting, Source::resuming, Source::failed}) {
    driver.show(source);
    expect_readable(driver);
  }
  driver.show(Source::playing);
  driver.frame_state.view.interactions.clear();
  driver.tap({platform::Key::escape});
  expect_readable(driver);
  for (const Phase phase : {Phase::won, Phase::lost}) {
    driver.end(phase);
    expect_readable(driver);
  }
}

TEST_P(Layout, EveryFormForPlayingTogetherFitsWithTheLongestText) {
  UiDriver driver;
  set_up(driver);
  const std::string word(32, 'W');
  driver.settings.name = word;
  driver.settings.server = std::string(max_address_bytes, 'x');
  client::Listing listing{.status = client::Listing::Status::listed};
  for (char name = 'a'; name < 'h'; ++name) {
    listing.games.push_back({.session = {name},
                             .mode = word,
                             .host = word,
                             .players = 99,
                             .spectators = 9999,
                             .locked = true,
                             .limits = {true, Ticks(3600)}});
  }
  driver.context.listing = &listing;
  const auto expect_all_readable = [&](Screen screen) {
    ASSERT_EQ(driver.screen(), screen);
    for (int widget = 0; widget < 16; ++widget) {
      expect_readable(driver);
      driver.tap({platform::Key::tab});
    }
  };
  driver.click("PLAY TOGETHER");
  expect_all_readable(Screen::together);
  driver.click("HOST A SHIFT");
  driver.click("OPEN TO");
  expect_all_readable(Screen::host);
  driver.click("BACK");
  driver.click("JOIN A SHIFT");
  expect_all_readable(Screen::join);
  driver.click("WATCH");
  driver.type(word + word);
  expect_all_readable(Screen::password);
}

TEST_P(Layout, AFullHouseFitsInTheLobbyInPlayAndAtTheEnd) {
  for (const Source source : {Source::playing, Source::spectating}) {
    UiDriver driver(source);
    set_up(driver);
    driver.settings.network_readout = true;
    driver.context.network = {{.round_trip = 1.5, .loss = 1}, 0.25};
    driver.context.limits = {true, Ticks(3600)};
    driver.context.join_address = std::string(120, 'x');
    driver.context.hosting = true;
    driver.player().name = std::string(99, 'W');
    driver.player().host = true;
    for (int other = 0; other < 5; ++other) driver.seat(std::string(99, 'W')).away = true;
    driver.frame_state.recent = {{.kind = "tape_collected", .count = 6}, {.kind = "exit_opened"}};
    for (const char* screen : {"lobby", ""}) {
      driver.frame_state.view.screen = screen;
      driver.frame();
      expect_readable(driver);
    }
    driver.end(Phase::won);
    expect_readable(driver);
  }
}

TEST_P(Layout, EveryRowOfTheOptionsFits) {
  UiDriver driver;
  set_up(driver);
  driver.click("OPTIONS");
  for (std::size_t page = 0; page < topic_names.size(); ++page) {
    for (std::size_t row = 0; row < actions.size() + 2; ++row) {
      expect_readable(driver);
      EXPECT_THAT(driver.text(), Not(HasSubstr("...")));
      driver.tap({platform::Key::down});
    }
    driver.tap({platform::Key::tab});
  }
}

TEST_P(Layout, TheBusiestHudFits) {
  for (const Source source : {Source::playing, Source::spectating, Source::tape}) {
    UiDriver driver(source);
    set_up(driver);
    driver.context.detail = std::string(300, 'x');
    driver.frame_state.recent = {{.kind = "tape_collected", .count = 6}, {.kind = "exit_opened"}};
    driver.frame_state.view.entities.push_back({.id = EntityId{8}, .kind = "player"});
    const glm::vec3 near(2, 0, 2);
    driver.scene.cues = {{audio::shared_sound("grinny_step"), near},
                         {audio::shared_sound("grinny_laugh"), near},
                         {audio::shared_sound("beam_warning"), near}};
    driver.tap(
        {platform::Key::digit_4, platform::Key::down, platform::Key::down, platform::Key::down});
    expect_readable(driver);

    driver.settings.bindings.bind(Action::use, 0, platform::Key::keypad_enter);
    driver.frame_state.view.self->usable = driver.run_errand("find_tape", "calling").id;
    if (source != Source::playing) driver.frame_state.view.self.reset();
    driver.player().battery = 0;
    expect_readable(driver);
    driver.run_errand("rewind_tape", "rewinding");
    driver.player().battery = 0.5F;
    driver.player().light = false;
    expect_readable(driver);
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, Layout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.2F, 1.5F),
                                          testing::Bool()));

TEST(Hud, GrowsAndGainsPlatesWhenAsked) {
  UiDriver driver(Source::playing);
  const float usual = driver.label("TAPES: 0 / 6").size;
  EXPECT_THAT(driver.overlay().plates, testing::IsEmpty());
  driver.settings.text_size = 1.5F;
  driver.settings.high_contrast = true;
  EXPECT_FLOAT_EQ(driver.label("TAPES: 0 / 6").size, usual * 1.5F);
  EXPECT_THAT(driver.overlay().plates, testing::SizeIs(4));
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
