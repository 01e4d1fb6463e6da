// Tests the screens that the server opens: their controls, and the input that they keep from the
// game.
#include <gmock/gmock.h>

#include "tests/client/modes/night_watch/ui_driver.hpp"
#include "tests/client/ui/readable.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

// A game of Night Watch whose screens a test makes up.
struct SheetDriver : UiDriver {
  explicit SheetDriver(Source source) : UiDriver(source) { context.mode = night_watch_name; }
};

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr int slow_link = 40;  // frames

TEST(Terminal, MailIsReadAndAFuseBoughtByKeyboardAndByGamepad) {
  for (const auto& [page, up, choose, back] :
       {std::array{platform::Key::tab, platform::Key::up, platform::Key::enter,
                   platform::Key::escape},
        std::array{platform::Key::pad_rb, platform::Key::pad_up, platform::Key::pad_a,
                   platform::Key::pad_b}}) {
    NightWatchDriver driver;
    driver.log_on();
    ASSERT_EQ(driver.interface.title(), "NIGHT SHIFT - computer");
    EXPECT_FALSE(driver.interface.wants_pointer());
    for (const platform::Key key : {choose, up, choose, page, page, choose, back}) {
      driver.tap({key});
      driver.settle();
    }
    EXPECT_THAT(driver.asked,
                ElementsAre("read 2", "read 1", "page crew_list", "page shop", "buy 0", "close"));
    EXPECT_EQ(driver.screen(), Screen::play);
    EXPECT_THAT(driver.text(), HasSubstr("Fuse delivered"));
  }
}

TEST(Terminal, ByMouseItShowsALetterACameraAndAsksBeforeAnAccusation) {
  NightWatchDriver driver;
  driver.log_on();
  const auto click = [&](const std::string& text) {
    driver.click(text);
    driver.settle();
  };
  click("the cast");
  EXPECT_THAT(driver.text(), HasSubstr("They run on clockwork."));
  click("CCTV");
  EXPECT_THAT(driver.text(), HasSubstr("LIVE"));
  for (const scene::Plate& plate : driver.overlay().plates) {
    EXPECT_FALSE(plate.outline == 0 && Rect({plate.at, plate.size}).contains({320, 220}));
  }
  driver.tap({platform::Key::digit_2});
  driver.settle();
  EXPECT_EQ(driver.asked.back(), "camera 1");
  click("CAST");
  EXPECT_THAT(driver.text(), Not(HasSubstr("Grinny"))) << "Roy has yet to write";
  driver.adjust("hour 7");
  driver.log_on();
  click("CAST");
  click("Snaps");
  EXPECT_FALSE(driver.game.own().mystery.named);
  click("YES, IT IS SNAPS");
  EXPECT_EQ(driver.game.own().mystery.named, 3);
}

TEST(Terminal, AWareThatCannotBeAffordedKeepsTheCursorAndBuysNothing) {
  NightWatchDriver driver;
  driver.log_on();
  for (const platform::Key key :
       {platform::Key::digit_3, platform::Key::enter, platform::Key::enter}) {
    driver.tap({key});
    driver.settle();
  }
  EXPECT_THAT(driver.asked, ElementsAre("page shop", "buy 0"));
  EXPECT_THAT(driver.text(), HasSubstr("Fuse delivered"));
}

TEST(SlowLink, NothingIsAskedForTwiceBeforeItsAnswerShows) {
  NightWatchDriver driver(slow_link);
  driver.adjust("money 100");
  driver.log_on();
  for (const platform::Key key :
       {platform::Key::digit_3, platform::Key::enter, platform::Key::escape}) {
    for (int press = 0; press < 5; ++press) driver.tap({key});
    driver.settle();
  }
  EXPECT_THAT(driver.asked, ElementsAre("page shop", "buy 0", "close"));
  EXPECT_EQ(driver.screen(), Screen::play);
}

TEST(SlowLink, NoKeyThatWorkedOrClosedASheetEverReachesTheWorld) {
  NightWatchDriver driver(slow_link);
  driver.settings.bindings.bind(Action::flashlight, 0, platform::Key::mouse_right);
  driver.settings.bindings.bind(Action::use, 1, platform::Key::enter);
  driver.adjust("give tonic");
  driver.adjust("go computer");
  driver.devices.set(platform::Key::e, true);
  driver.settle();
  ASSERT_EQ(driver.screen(), Screen::sheet);
  const Input before = driver.input();
  ASSERT_FALSE(before.use);

  driver.tap({platform::Key::escape});
  for (const platform::Key key :
       {platform::Key::up, platform::Key::enter, platform::Key::page_down, platform::Key::j})
    driver.devices.set(key, true);
  driver.devices.move_stick = driver.devices.look_stick = {0, 1};
  const auto mash = [&] {
    driver.tap({platform::Key::escape, platform::Key::pad_a, platform::Key::mouse_right,
                platform::Key::digit_1, platform::Key::pad_lb, platform::Key::down});
    EXPECT_EQ(driver.input(), before);
  };
  for (bool was_open = true; was_open;) {
    was_open = driver.screen() == Screen::sheet;
    driver.devices.travel = {40, 40};
    mash();
  }
  for (int frame = 0; frame < 10; ++frame) mash();
  driver.wait(120);
  EXPECT_EQ(driver.input(), before);
  EXPECT_EQ(driver.screen(), Screen::play);
  EXPECT_THAT(driver.asked, ElementsAre("close"));

  driver.devices = {};
  driver.frame();
  driver.devices.move_stick = {1, 0};
  driver.tap({platform::Key::pad_a, platform::Key::digit_1});
  EXPECT_EQ(driver.input().strafe, 1);
  EXPECT_NE(driver.input().light, before.light);
  EXPECT_EQ(driver.asked.back(), "apply 1");
}

TEST(SlowLink, AWalkingKeyThatIsHeldReadyWalksOnceTheSheetHasGone) {
  NightWatchDriver driver(slow_link);
  driver.log_on();
  driver.tap({platform::Key::escape});
  driver.devices.set(platform::Key::s, true);
  driver.wait(slow_link / 2);
  EXPECT_EQ(driver.input().forward, 0);
  driver.settle();
  EXPECT_EQ(driver.input().forward, -1);
}

TEST(SlowLink, APauseOverASheetLeadsBackToItAndNeverToTheWorld) {
  NightWatchDriver driver(slow_link);
  driver.log_on();
  driver.tap({platform::Key::pad_start});
  driver.settle();
  ASSERT_EQ(driver.view().screen, "paused");
  for (int frame = 0; frame < slow_link; ++frame) {
    driver.tap({platform::Key::pad_a});
    ASSERT_EQ(driver.screen(), Screen::sheet);
  }
  driver.settle();
  EXPECT_TRUE(driver.input().light);
  EXPECT_THAT(driver.asked, ElementsAre("pause", "resume"));
  EXPECT_THAT(driver.lines(), Contains("MAIL"));
}

TEST(Notices, EndARoundAndANightAndAreDeafAtFirst) {
  NightWatchDriver driver;
  driver.adjust("hour 8");
  driver.adjust("go office_door");
  driver.devices.set(platform::Key::w, true);
  driver.wait(10);
  driver.tap({platform::Key::e});
  driver.wait(3);
  ASSERT_EQ(driver.view().screen, "confirm");
  driver.tap({platform::Key::enter});
  EXPECT_THAT(driver.asked, IsEmpty());
  driver.settle();
  driver.tap({platform::Key::enter});
  driver.settle();
  EXPECT_THAT(driver.text(), HasSubstr("SHIFT REPORT"));
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.screen(), Screen::pause);
}

TEST(Notices, AnEndingOffersRetryTheTapeAndTheMenu) {
  NightWatchDriver driver;
  driver.adjust("sanity 0");
  driver.serve = nullptr;
  driver.frame_state.view.interactions = {{"retry"}};
  EXPECT_THAT(driver.text(), Not(HasSubstr("SIGNAL LOST")));
  EXPECT_EQ(driver.click("RETRY").interaction.kind, "retry");
  EXPECT_EQ(driver.tap({platform::Key::right, platform::Key::enter}).command, Command::watch_tape);
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

TEST(Sandbox, OpensAndClosesWithF1) {
  NightWatchDriver driver;
  driver.tap({platform::Key::f1});
  driver.settle();
  driver.click("FUSE");
  driver.tap({platform::Key::f1});
  driver.settle();
  EXPECT_THAT(driver.asked, ElementsAre("sandbox", "adjust give fuse", "close"));
  EXPECT_THAT(driver.text(), HasSubstr("FUSE"));
}

TEST(Sandbox, OpensWithPadUpAlthoughThatPointsInOtherModes) {
  NightWatchDriver driver;
  driver.tap({platform::Key::pad_up});
  driver.settle();
  EXPECT_THAT(driver.asked, ElementsAre("sandbox"));
}

TEST(Inspection, HasBothPhotographsAndLeavesTheMiddleThirdToTheVisitor) {
  SheetDriver driver(Source::playing);
  show_inspection(driver, "Ida Voss", 9, 3);
  const scene::Overlay overlay = driver.overlay();
  ASSERT_EQ(overlay.portraits.size(), 2);
  EXPECT_NE(overlay.portraits[0].face, overlay.portraits[1].face);
  EXPECT_EQ(overlay.portraits[0].size, overlay.portraits[1].size);
  for (const scene::Plate& plate : overlay.plates) {
    const glm::vec2 end = plate.at + plate.size;
    EXPECT_TRUE(end.x < 214 || plate.at.x > 426 || end.y < 30 || plate.at.y > 430);
  }
}

TEST(Inspection, ADecisionIsReachedOnlyByLeavingTheQuestionsSideways) {
  SheetDriver driver(Source::playing);
  show_inspection(driver, "Yes.", 1, 20);
  std::vector<std::string> kinds;
  kinds.reserve(24);
  for (int step = 0; step < 24; ++step) {
    kinds.push_back(driver.tap({platform::Key::enter, platform::Key::down}).interaction.kind);
  }
  EXPECT_EQ(std::ranges::count(kinds, "ask"), 20);
  EXPECT_THAT(kinds, testing::Each(testing::AnyOf("chat", "lamp", "ask", "close")));
  EXPECT_EQ(
      driver.tap({platform::Key::left, platform::Key::left, platform::Key::enter}).interaction.kind,
      "refuse");
  EXPECT_EQ(driver.click("ADMIT").interaction.target, EntityId{50});
}

TEST(Inspection, TheTranscriptOpensAtItsEndScrollsBackAndFollowsANewAnswer) {
  const std::array<std::function<void(UiDriver&)>, 3> ways{
      [](UiDriver& driver) { driver.tap({platform::Key::page_up}); },
      [](UiDriver& driver) {
        driver.devices.pointer = {520, 100};
        driver.devices.wheel = -5;
        driver.frame();
      },
      [](UiDriver& driver) {
        driver.devices.look_stick = {0, -1};
        driver.frame(0.6);
        driver.devices.look_stick = {0, 0};
      }};
  for (const auto& scroll_up : ways) {
    SheetDriver driver(Source::playing);
    show_inspection(driver, "Yes.", 30, 2);
    EXPECT_THAT(driver.lines(), Contains("Question 29"));
    EXPECT_THAT(driver.lines(), Not(Contains("Question 0")));
    for (int i = 0; i < 12; ++i) scroll_up(driver);
    EXPECT_THAT(driver.lines(), Contains("Question 0"));
    show_inspection(driver, "Yes.", 31, 2);
    EXPECT_THAT(driver.lines(), Contains("Question 30"));
  }
}

TEST(Sheets, ShowKindsThatTheyDoNotKnow) {
  for (const char* screen : {"computer", "inspection", "report", "sandbox", "seance"}) {
    SheetDriver driver(Source::playing);
    driver.frame_state.view.screen = screen;
    driver.frame_state.view.panels = {{"board", "Board", {}, {{"glyph", "Sign", "Goodbye"}}},
                                      {"candles", "Candles", {}, {{"wick", "", "Three"}}}};
    driver.frame_state.view.interactions = {{"snuff", {}, "", "SNUFF"}, {"pause"}};
    driver.frame();
    driver.frame(1);
    EXPECT_THAT(driver.lines(), testing::IsSupersetOf({"Goodbye", "Three"})) << screen;
    EXPECT_THAT(driver.text(), Not(HasSubstr("PAUSE")));
    EXPECT_EQ(driver.click("SNUFF").interaction.kind, "snuff") << screen;
  }
}

TEST(Sheets, AreShownToSpectatorsAndOnTapesButDoNotAnswer) {
  for (const Source source : {Source::spectating, Source::tape}) {
    SheetDriver driver(source);
    show_inspection(driver, "Hello.", 1, 2);
    EXPECT_THAT(driver.lines(), testing::IsSupersetOf({"4471", "Question 0", "Chat"}));
    expect_readable(driver);
    EXPECT_EQ(driver.click("Chat").interaction.kind, "");
    EXPECT_EQ(driver.tap({platform::Key::enter}).interaction.kind, "");
    driver.tap({platform::Key::c});
    EXPECT_THAT(driver.lines(), Not(Contains("4471")));
  }
}

// Wide, and text size.
class SheetLayout : public testing::TestWithParam<std::tuple<bool, float>> {};

TEST_P(SheetLayout, EveryRealScreenCanBeRead) {
  NightWatchDriver driver;
  std::tie(driver.settings.picture.wide, driver.settings.text_size) = GetParam();
  const auto check_after = [&](platform::Key key) {
    driver.tap({key});
    driver.settle();
    ASSERT_EQ(driver.screen(), Screen::sheet);
    expect_readable(driver);
  };
  driver.log_on();
  for (int page = 0; page < 5; ++page) check_after(platform::Key::tab);
  driver.tap({platform::Key::escape});
  driver.settle();
  check_after(platform::Key::f1);
  driver.adjust("hour 8");
  driver.adjust("start hand_over");
  check_after(platform::Key::down);
  check_after(platform::Key::enter);
}

TEST_P(SheetLayout, TheLongestTextFitsAndItsEndCanBeReached) {
  std::string prose;
  while (prose.size() < max_prose_bytes - 100)
    prose += "Müller Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n";
  prose += "FIN";
  for (const char* screen : {"inspection", "computer", "report", "ending", "sandbox"}) {
    SheetDriver driver(Source::playing);
    std::tie(driver.settings.picture.wide, driver.settings.text_size) = GetParam();
    show_inspection(driver, prose, 2, 30);
    View& view = driver.frame_state.view;
    view.screen = screen;
    view.interactions[0].label = view.panels[0].title = std::string(200, 'W');
    bool reached = false;
    for (int page = 0; page < 100 && !reached; ++page) {
      if (page % 10 == 0) expect_readable(driver);
      driver.tap({platform::Key::page_down});
      reached = std::ranges::count(driver.lines(), "FIN") > 0;
    }
    EXPECT_TRUE(reached) << screen;
  }
}

INSTANTIATE_TEST_SUITE_P(AtEverySizeAndShape, SheetLayout,
                         testing::Combine(testing::Bool(), testing::Values(1.0F, 1.5F)));

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
