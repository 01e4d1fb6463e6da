// The screens that the server opens: how they are worked, and what they keep from the world.
#include <gmock/gmock.h>

#include "tests/client/modes/night_watch/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr int slow_link = 40;  // frames

TEST(Terminal, MailIsReadAndAFuseBoughtByKeyboardAndByGamepad) {
  for (const auto& [page, up, choose, back] :
       {std::array{Key::tab, Key::up, Key::enter, Key::escape},
        std::array{Key::pad_rb, Key::pad_up, Key::pad_a, Key::pad_b}}) {
    NightDesk desk;
    desk.log_on();
    ASSERT_EQ(desk.interface.title(), "NIGHT SHIFT - computer");
    EXPECT_FALSE(desk.interface.wants_pointer());
    for (const Key key : {choose, up, choose, page, page, choose, back}) {
      desk.tap({key});
      desk.settle();
    }
    EXPECT_THAT(desk.asked,
                ElementsAre("read 1", "read 0", "page crew_list", "page shop", "buy 0", "close"));
    EXPECT_EQ(desk.screen(), Screen::play);
    EXPECT_THAT(desk.text(), HasSubstr("Fuse delivered"));
  }
}

TEST(Terminal, ByMouseItShowsALetterACameraAndAsksBeforeAnAccusation) {
  NightDesk desk;
  desk.log_on();
  const auto click = [&](const std::string& text) {
    desk.click(text);
    desk.settle();
  };
  click("the cast");
  EXPECT_THAT(desk.text(), HasSubstr("They run on clockwork."));
  click("CCTV");
  EXPECT_THAT(desk.text(), HasSubstr("LIVE"));
  for (const Plate& plate : desk.overlay().plates) {
    EXPECT_FALSE(plate.outline == 0 && Rect({plate.at, plate.size}).contains({320, 220}));
  }
  click("CAST");
  click("Snaps");
  EXPECT_FALSE(desk.game.own().mystery.named);
  click("YES, IT IS SNAPS");
  EXPECT_EQ(desk.game.own().mystery.named, 3);
}

TEST(Terminal, AWareThatCannotBeAffordedKeepsTheCursorAndBuysNothing) {
  NightDesk desk;
  desk.log_on();
  for (const Key key : {Key::digit_3, Key::enter, Key::enter}) {
    desk.tap({key});
    desk.settle();
  }
  EXPECT_THAT(desk.asked, ElementsAre("page shop", "buy 0"));
  EXPECT_THAT(desk.text(), HasSubstr("Fuse delivered"));
}

TEST(SlowLink, NothingIsAskedForTwiceBeforeItsAnswerShows) {
  NightDesk desk(slow_link);
  desk.adjust("money 100");
  desk.log_on();
  for (const Key key : {Key::digit_3, Key::enter, Key::escape}) {
    for (int press = 0; press < 5; ++press) desk.tap({key});
    desk.settle();
  }
  EXPECT_THAT(desk.asked, ElementsAre("page shop", "buy 0", "close"));
  EXPECT_EQ(desk.screen(), Screen::play);
}

TEST(SlowLink, NoKeyThatWorkedOrClosedASheetEverReachesTheWorld) {
  NightDesk desk(slow_link);
  desk.settings.bindings.bind(Action::flashlight, 0, Key::mouse_right);
  desk.settings.bindings.bind(Action::use, 1, Key::enter);
  desk.adjust("give tonic");
  desk.adjust("go computer");
  desk.devices.set(Key::e, true);
  desk.settle();
  ASSERT_EQ(desk.screen(), Screen::sheet);
  const Input before = desk.input();
  ASSERT_FALSE(before.use);

  desk.tap({Key::escape});
  for (const Key key : {Key::up, Key::enter, Key::page_down, Key::j}) desk.devices.set(key, true);
  desk.devices.move_stick = desk.devices.look_stick = {0, 1};
  const auto mash = [&] {
    desk.tap({Key::escape, Key::pad_a, Key::mouse_right, Key::digit_1, Key::pad_lb, Key::down});
    EXPECT_EQ(desk.input(), before);
  };
  for (bool was_open = true; was_open;) {
    was_open = desk.screen() == Screen::sheet;
    desk.devices.travel = {40, 40};
    mash();
  }
  for (int frame = 0; frame < 10; ++frame) mash();
  desk.wait(120);
  EXPECT_EQ(desk.input(), before);
  EXPECT_EQ(desk.screen(), Screen::play);
  EXPECT_THAT(desk.asked, ElementsAre("close"));

  desk.devices = {};
  desk.frame();
  desk.devices.move_stick = {1, 0};
  desk.tap({Key::pad_a, Key::digit_1});
  EXPECT_EQ(desk.input().strafe, 1);
  EXPECT_NE(desk.input().light, before.light);
  EXPECT_EQ(desk.asked.back(), "apply 1");
}

TEST(SlowLink, AWalkingKeyThatIsHeldReadyWalksOnceTheSheetHasGone) {
  NightDesk desk(slow_link);
  desk.log_on();
  desk.tap({Key::escape});
  desk.devices.set(Key::s, true);
  desk.wait(slow_link / 2);
  EXPECT_EQ(desk.input().forward, 0);
  desk.settle();
  EXPECT_EQ(desk.input().forward, -1);
}

TEST(SlowLink, APauseOverASheetLeadsBackToItAndNeverToTheWorld) {
  NightDesk desk(slow_link);
  desk.log_on();
  desk.tap({Key::pad_start});
  desk.settle();
  ASSERT_EQ(desk.view().screen, "paused");
  for (int frame = 0; frame < slow_link; ++frame) {
    desk.tap({Key::pad_a});
    ASSERT_EQ(desk.screen(), Screen::sheet);
  }
  desk.settle();
  EXPECT_TRUE(desk.input().light);
  EXPECT_THAT(desk.asked, ElementsAre("pause", "resume"));
  EXPECT_THAT(desk.lines(), Contains("MAIL"));
}

TEST(Notices, EndARoundAndANightAndAreDeafAtFirst) {
  NightDesk desk;
  desk.adjust("hour 8");
  desk.adjust("go office_door");
  desk.devices.set(Key::w, true);
  desk.wait(10);
  desk.tap({Key::e});
  desk.wait(3);
  ASSERT_EQ(desk.view().screen, "confirm");
  desk.tap({Key::enter});
  EXPECT_THAT(desk.asked, IsEmpty());
  desk.settle();
  desk.tap({Key::enter});
  desk.settle();
  EXPECT_THAT(desk.text(), HasSubstr("SHIFT REPORT"));
  desk.tap({Key::escape});
  EXPECT_EQ(desk.screen(), Screen::pause);
}

TEST(Notices, AnEndingOffersRetryTheTapeAndTheMenu) {
  NightDesk desk;
  desk.adjust("sanity 0");
  desk.serve = nullptr;
  desk.moment.view.interactions = {{"retry"}};
  EXPECT_THAT(desk.text(), Not(HasSubstr("SIGNAL LOST")));
  EXPECT_EQ(desk.click("RETRY").interaction.kind, "retry");
  EXPECT_EQ(desk.tap({Key::right, Key::enter}).command, Command::watch_tape);
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

TEST(Sandbox, OpensAndClosesWithF1) {
  NightDesk desk;
  desk.tap({Key::f1});
  desk.settle();
  desk.click("FUSE");
  desk.tap({Key::f1});
  desk.settle();
  EXPECT_THAT(desk.asked, ElementsAre("sandbox", "adjust give fuse", "close"));
  EXPECT_THAT(desk.text(), HasSubstr("FUSE"));
}

TEST(Inspection, HasBothPhotographsAndLeavesTheMiddleThirdToTheVisitor) {
  Desk desk(Source::playing);
  show_inspection(desk, "Ida Voss", 9, 3);
  const Overlay overlay = desk.overlay();
  ASSERT_EQ(overlay.portraits.size(), 2);
  EXPECT_NE(overlay.portraits[0].face, overlay.portraits[1].face);
  EXPECT_EQ(overlay.portraits[0].size, overlay.portraits[1].size);
  for (const Plate& plate : overlay.plates) {
    const glm::vec2 end = plate.at + plate.size;
    EXPECT_TRUE(end.x < 214 || plate.at.x > 426 || end.y < 30 || plate.at.y > 430);
  }
}

TEST(Inspection, ADecisionIsReachedOnlyByLeavingTheQuestionsSideways) {
  Desk desk(Source::playing);
  show_inspection(desk, "Yes.", 1, 20);
  std::vector<std::string> kinds;
  kinds.reserve(24);
  for (int step = 0; step < 24; ++step) {
    kinds.push_back(desk.tap({Key::enter, Key::down}).interaction.kind);
  }
  EXPECT_EQ(std::ranges::count(kinds, "ask"), 20);
  EXPECT_THAT(kinds, testing::Each(testing::AnyOf("chat", "lamp", "ask", "close")));
  EXPECT_EQ(desk.tap({Key::left, Key::left, Key::enter}).interaction.kind, "refuse");
  EXPECT_EQ(desk.click("ADMIT").interaction.target, EntityId{50});
}

TEST(Inspection, TheTranscriptOpensAtItsEndScrollsBackAndFollowsANewAnswer) {
  const std::array<std::function<void(Desk&)>, 3> ways{[](Desk& desk) { desk.tap({Key::page_up}); },
                                                       [](Desk& desk) {
                                                         desk.devices.pointer = {520, 100};
                                                         desk.devices.wheel = -5;
                                                         desk.frame();
                                                       },
                                                       [](Desk& desk) {
                                                         desk.devices.look_stick = {0, -1};
                                                         desk.frame(0.6);
                                                         desk.devices.look_stick = {0, 0};
                                                       }};
  for (const auto& scroll_up : ways) {
    Desk desk(Source::playing);
    show_inspection(desk, "Yes.", 30, 2);
    EXPECT_THAT(desk.lines(), Contains("Question 29"));
    EXPECT_THAT(desk.lines(), Not(Contains("Question 0")));
    for (int i = 0; i < 12; ++i) scroll_up(desk);
    EXPECT_THAT(desk.lines(), Contains("Question 0"));
    show_inspection(desk, "Yes.", 31, 2);
    EXPECT_THAT(desk.lines(), Contains("Question 30"));
  }
}

TEST(Sheets, ShowKindsThatTheyDoNotKnow) {
  for (const char* screen : {"computer", "inspection", "report", "sandbox", "seance"}) {
    Desk desk(Source::playing);
    desk.moment.view.screen = screen;
    desk.moment.view.panels = {{"board", "Board", {}, {{"glyph", "Sign", "Goodbye"}}},
                               {"candles", "Candles", {}, {{"wick", "", "Three"}}}};
    desk.moment.view.interactions = {{"snuff", {}, "", "SNUFF"}, {"pause"}};
    desk.frame();
    desk.frame(1);
    EXPECT_THAT(desk.lines(), testing::IsSupersetOf({"Goodbye", "Three"})) << screen;
    EXPECT_THAT(desk.text(), Not(HasSubstr("PAUSE")));
    EXPECT_EQ(desk.click("SNUFF").interaction.kind, "snuff") << screen;
  }
}

TEST(Sheets, AreShownToSpectatorsAndOnTapesButDoNotAnswer) {
  for (const Source source : {Source::spectating, Source::tape}) {
    Desk desk(source);
    show_inspection(desk, "Hello.", 1, 2);
    EXPECT_THAT(desk.lines(), testing::IsSupersetOf({"4471", "Question 0", "Chat"}));
    expect_readable(desk);
    EXPECT_EQ(desk.click("Chat").interaction.kind, "");
    EXPECT_EQ(desk.tap({Key::enter}).interaction.kind, "");
    desk.tap({Key::c});
    EXPECT_THAT(desk.lines(), Not(Contains("4471")));
  }
}

// Wide, and text size.
class SheetLayout : public testing::TestWithParam<std::tuple<bool, float>> {};

TEST_P(SheetLayout, EveryRealScreenCanBeRead) {
  NightDesk desk;
  std::tie(desk.settings.picture.wide, desk.settings.text_size) = GetParam();
  const auto check_after = [&](Key key) {
    desk.tap({key});
    desk.settle();
    ASSERT_EQ(desk.screen(), Screen::sheet);
    expect_readable(desk);
  };
  desk.log_on();
  for (int page = 0; page < 5; ++page) check_after(Key::tab);
  desk.tap({Key::escape});
  desk.settle();
  check_after(Key::f1);
  desk.adjust("hour 8");
  desk.adjust("start hand_over");
  check_after(Key::down);
  check_after(Key::enter);
}

TEST_P(SheetLayout, TheLongestTextFitsAndItsEndCanBeReached) {
  std::string prose;
  while (prose.size() < max_prose_bytes - 100)
    prose += "Müller Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n";
  prose += "FIN";
  for (const char* screen : {"inspection", "computer", "report", "ending", "sandbox"}) {
    Desk desk(Source::playing);
    std::tie(desk.settings.picture.wide, desk.settings.text_size) = GetParam();
    show_inspection(desk, prose, 2, 30);
    View& view = desk.moment.view;
    view.screen = screen;
    view.interactions[0].label = view.panels[0].title = std::string(200, 'W');
    bool reached = false;
    for (int page = 0; page < 100 && !reached; ++page) {
      if (page % 10 == 0) expect_readable(desk);
      desk.tap({Key::page_down});
      reached = std::ranges::count(desk.lines(), "FIN") > 0;
    }
    EXPECT_TRUE(reached) << screen;
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, SheetLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F)));

}  // namespace
}  // namespace nightshift::ui
