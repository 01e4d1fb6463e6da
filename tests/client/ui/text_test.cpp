// What each screen says, and that all of it can be read.
#include <gmock/gmock.h>

#include <tuple>

#include "tests/client/ui/readable.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(Title, SaysItsWords) {
  const Desk desk;
  EXPECT_THAT(desk.lines(), IsSupersetOf({"NIGHT SHIFT", "WE’LL SEE YOU SOON", "BEGIN SHIFT",
                                          "OPTIONS", "QUIT"}));
  EXPECT_THAT(desk.lines(),
              Contains("WASD / Arrows — Move | Mouse — Look | F — Flashlight | Don’t look away."));
  EXPECT_THAT(desk.text(),
              HasSubstr("You’re the night watchman at Wee Worlds Family Entertainment Center — "
                        "closed since 1997. The power’s been spotty. Something moved in the mascot "
                        "suit storage. Walk around. Keep your flashlight handy. If it goes dark... "
                        "pray."));
}

TEST(Title, NamesTheKeysThatReallyWork) {
  Desk desk;
  desk.labels = {{Key::w, "Z"}, {Key::a, "Q"}};
  desk.settings.bindings.bind(Action::flashlight, 0, Key::mouse_right);
  EXPECT_THAT(desk.text(), HasSubstr("ZQSD / Arrows — Move | Mouse — Look | MOUSE RIGHT — Fl"));
  desk.settings.bindings.bind(Action::turn_left, 0, Key::left);
  EXPECT_THAT(desk.text(), HasSubstr("ZQSD — Move"));
}

TEST(Endings, SayTheirWords) {
  Desk desk(Source::playing);
  desk.end(Phase::lost);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"SIGNAL LOST", "The tape ends. Rewind?", "RETRY",
                                          "WATCH THE TAPE", "MAIN MENU"}));
  desk.end(Phase::won);
  EXPECT_THAT(desk.lines(), IsSupersetOf({"YOU ESCAPED", "You survived the night.", "RETRY",
                                          "WATCH THE TAPE", "MAIN MENU"}));
  desk.moment.view.interactions.clear();
  EXPECT_THAT(desk.lines(), Not(Contains("RETRY")));
}

TEST(Hud, FollowsTheGame) {
  Desk desk(Source::playing);
  EXPECT_THAT(desk.lines(),
              ElementsAre("  REC 00:00:00", "●", "TAPES: 0 / 6", "SP  HI-FI", "[ F ] LIGHT ON"));
  desk.moment.seconds = 3725.8;
  desk.moment.view.objectives[0].done = 4;
  desk.moment.view.hunted = true;
  desk.player().light = false;
  desk.labels = {{Key::f, "U"}};
  EXPECT_THAT(desk.lines(),
              ElementsAre("  REC 01:02:05", "TAPES: 4 / 6", "TRACKING", "[ U ] LIGHT OFF"));
  desk.player().state = "caught";
  EXPECT_THAT(desk.lines(), Contains("SIGNAL LOST"));
}

TEST(Subtitles, ComeAndGoWithTheirEvents) {
  Desk desk(Source::playing);
  desk.moment.seconds = 15.5;
  desk.moment.recent = {{.tick = Ticks(880), .kind = "tape_collected", .count = 1},
                        {.tick = Ticks(900), .kind = "grinny_woke"},
                        {.tick = Ticks(910), .kind = "tape_collected", .count = 2},
                        {.tick = Ticks(920), .kind = "a later mode's event"}};
  EXPECT_THAT(desk.lines(), IsSupersetOf({"...it’s moving...", "TAPE 2 / 6 COLLECTED"}));
  EXPECT_THAT(desk.lines(), Not(Contains("TAPE 1 / 6 COLLECTED")));

  desk.moment.seconds = 20;
  EXPECT_THAT(desk.text(), Not(HasSubstr("COLLECTED")));
  desk.moment.recent.push_back({.tick = Ticks(1200), .kind = "exit_opened"});
  EXPECT_THAT(desk.lines(), Contains("ALL TAPES FOUND — ESCAPE THROUGH THE DOOR"));
}

std::vector<std::string> captions_for(const std::vector<Cue>& cues, float yaw = 0) {
  Captions captions;
  captions.hear({.room = true, .camera = {.yaw = yaw}, .cues = cues});
  return captions.lines();
}

TEST(Captions, SayWhereASoundIsAndHowNear) {
  const auto whisper = [](float x, float z, float yaw = 0) {
    return captions_for({{CueKind::whisper, glm::vec3(x, 0, z)}}, yaw).at(0);
  };
  EXPECT_EQ(whisper(-8, 0), "◀ [whispering, left]");
  EXPECT_EQ(whisper(3, 0), "[whispering, right, close] ▶");
  EXPECT_EQ(whisper(0, -20), "▲ [whispering, ahead, far] ▲");
  EXPECT_EQ(whisper(0.1F, 8), "▼ [whispering, behind] ▼");
  EXPECT_EQ(whisper(6, 6), "[whispering, behind right] ▶");
  EXPECT_EQ(whisper(0, -8, pi / 2), "[whispering, right] ▶");
}

TEST(Captions, LeaveOutOwnStepsAndKeepWhatMattersMost) {
  EXPECT_THAT(captions_for({{CueKind::step_tile}, {CueKind::light_switch}}), ElementsAre());
  const glm::vec3 left(-8, 0, 0);
  EXPECT_THAT(
      captions_for({{CueKind::grinny_step, left},
                    {CueKind::grinny_step, left},
                    {CueKind::step_tile, left},
                    {CueKind::beam_warning},
                    {CueKind::glitch}}),
      ElementsAre("◀ [dragging steps, left]", "[flashlight sputters]", "[static crackles]"));
}

TEST(Captions, ShowOnlyWhenAskedForAndTurnWithThePlayerUntilTheyFade) {
  Desk desk(Source::playing);
  desk.scene.cues = {{CueKind::whisper, glm::vec3(0, 0, 8)}};
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("whispering")));
  desk.settings.captions = true;
  EXPECT_THAT(desk.text(), HasSubstr("whispering, behind"));
  desk.scene.camera.yaw = pi;
  desk.frame();
  EXPECT_THAT(desk.text(), HasSubstr("whispering, ahead"));
  desk.scene.seconds = 3;
  desk.frame();
  EXPECT_THAT(desk.text(), Not(HasSubstr("whispering")));
}

TEST(Wrapping, BreaksAtSpacesAndNeverInsideACharacter) {
  EXPECT_THAT(wrap("it’s been spotty", 9), ElementsAre("it’s been", "spotty"));
  EXPECT_THAT(wrap("ééééé", 2), ElementsAre("éé", "éé", "é"));
}

// Wide, text size and high contrast.
class Layout : public testing::TestWithParam<std::tuple<bool, float, bool>> {
 protected:
  static void set_up(Desk& desk) {
    std::tie(desk.settings.picture.wide, desk.settings.text_size, desk.settings.high_contrast) =
        GetParam();
    desk.settings.bindings.bind(Action::flashlight, 0, Key::mouse_forward);
    desk.settings.captions = true;
  }
};

TEST_P(Layout, PagesFitWithTheLongestNews) {
  Desk desk(Source::none, true);
  set_up(desk);
  const std::string long_news(900, 'x');
  desk.interface.tell(long_news);
  expect_readable(desk);
  desk.tap({Key::enter});
  desk.interface.tell(long_news);
  desk.situation.detail = long_news;
  for (const Source source :
       {Source::none, Source::connecting, Source::waiting, Source::resuming, Source::failed}) {
    desk.show(source);
    expect_readable(desk);
  }
  desk.show(Source::playing);
  desk.moment.view.interactions.clear();
  desk.tap({Key::escape});
  expect_readable(desk);
  for (const Phase phase : {Phase::won, Phase::lost}) {
    desk.end(phase);
    expect_readable(desk);
  }
}

TEST_P(Layout, EveryFormForPlayingTogetherFitsWithTheLongestText) {
  Desk desk;
  set_up(desk);
  const std::string word(32, 'W');
  desk.settings.name = word;
  desk.settings.server = std::string(max_address_bytes, 'x');
  Listing listing{.status = Listing::Status::listed};
  for (char name = 'a'; name < 'h'; ++name) {
    listing.games.push_back({.session = {name},
                             .mode = word,
                             .host = word,
                             .players = 99,
                             .spectators = 9999,
                             .locked = true,
                             .limits = {true, Ticks(3600)}});
  }
  desk.situation.listing = &listing;
  const auto expect_all_readable = [&](Screen screen) {
    ASSERT_EQ(desk.screen(), screen);
    for (int widget = 0; widget < 16; ++widget) {
      expect_readable(desk);
      desk.tap({Key::tab});
    }
  };
  desk.click("PLAY TOGETHER");
  expect_all_readable(Screen::together);
  desk.click("HOST A SHIFT");
  desk.click("OPEN TO");
  expect_all_readable(Screen::host);
  desk.click("BACK");
  desk.click("JOIN A SHIFT");
  expect_all_readable(Screen::join);
  desk.click("WATCH");
  desk.type(word + word);
  expect_all_readable(Screen::password);
}

TEST_P(Layout, AFullHouseFitsInTheLobbyInPlayAndAtTheEnd) {
  for (const Source source : {Source::playing, Source::spectating}) {
    Desk desk(source);
    set_up(desk);
    desk.settings.network_readout = true;
    desk.situation.network = {{.round_trip = 1.5, .loss = 1}, 0.25};
    desk.situation.limits = {true, Ticks(3600)};
    desk.situation.join_address = std::string(120, 'x');
    desk.situation.hosting = true;
    desk.player().name = std::string(99, 'W');
    desk.player().host = true;
    for (int other = 0; other < 5; ++other) desk.seat(std::string(99, 'W')).away = true;
    desk.moment.recent = {{.kind = "tape_collected", .count = 6}, {.kind = "exit_opened"}};
    for (const char* screen : {"lobby", ""}) {
      desk.moment.view.screen = screen;
      desk.frame();
      expect_readable(desk);
    }
    desk.end(Phase::won);
    expect_readable(desk);
  }
}

TEST_P(Layout, EveryRowOfTheOptionsFits) {
  Desk desk;
  set_up(desk);
  desk.click("OPTIONS");
  for (std::size_t page = 0; page < topic_names.size(); ++page) {
    for (std::size_t row = 0; row < actions.size() + 2; ++row) {
      expect_readable(desk);
      EXPECT_THAT(desk.text(), Not(HasSubstr("...")));
      desk.tap({Key::down});
    }
    desk.tap({Key::tab});
  }
}

TEST_P(Layout, TheBusiestHudFits) {
  for (const Source source : {Source::playing, Source::spectating, Source::tape}) {
    Desk desk(source);
    set_up(desk);
    desk.situation.detail = std::string(300, 'x');
    desk.moment.recent = {{.kind = "tape_collected", .count = 6}, {.kind = "exit_opened"}};
    desk.moment.view.entities.push_back({.id = EntityId{8}, .kind = "player"});
    const glm::vec3 near(2, 0, 2);
    desk.scene.cues = {
        {CueKind::grinny_step, near}, {CueKind::grinny_woke, near}, {CueKind::beam_warning, near}};
    desk.tap({Key::digit_4, Key::down, Key::down, Key::down});
    expect_readable(desk);

    desk.settings.bindings.bind(Action::use, 0, Key::keypad_enter);
    desk.moment.view.self->usable = desk.run_errand("find_tape", "calling").id;
    if (source != Source::playing) desk.moment.view.self.reset();
    desk.player().battery = 0;
    expect_readable(desk);
    desk.run_errand("rewind_tape", "rewinding");
    desk.player().battery = 0.5F;
    desk.player().light = false;
    expect_readable(desk);
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, Layout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.2F, 1.5F),
                                          testing::Bool()));

TEST(Hud, GrowsAndGainsPlatesWhenAsked) {
  Desk desk(Source::playing);
  const float usual = desk.label("TAPES: 0 / 6").size;
  EXPECT_THAT(desk.overlay().plates, testing::IsEmpty());
  desk.settings.text_size = 1.5F;
  desk.settings.high_contrast = true;
  EXPECT_FLOAT_EQ(desk.label("TAPES: 0 / 6").size, usual * 1.5F);
  EXPECT_THAT(desk.overlay().plates, testing::SizeIs(4));
}

}  // namespace
}  // namespace nightshift::ui
