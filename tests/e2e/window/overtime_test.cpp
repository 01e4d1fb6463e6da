// Tests Overtime, played in the real window.
#include <gtest/gtest.h>

#include "shared/modes/overtime/kinds.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

using ui::Screen;

// Walking north passes over the tape and ends at the tape player.
constexpr const char* back_room = R"(
name = "Back room"
sight = 30
block = [
  { kind = "floor", at = [0, -1, 0], size = [16, 1, 16] },
  { kind = "wall", at = [0, 0, -3.25], size = [16, 4, 0.5], yaw = 180 },
  { kind = "tape_player", at = [0, 0, -2.5], size = [1.8, 1.2, 1], yaw = 180, opaque = false },
]
marker = [
  { kind = "player", at = [0, 0, 2] },
  { kind = "grinny", at = [-7, 0, 7] },
  { kind = "exit", at = [0, 1.4, 4] },
  { kind = "tape", at = [5, 0, 0] },
  { kind = "hiding_place", at = [0, 0, 0] },
  { kind = "tape_player", at = [0, 0, -2], yaw = 180 },
  { kind = "vent", at = [7, 0, 7] },
])";

// It is for Classic alone.
constexpr const char* yard = R"(
name = "Yard"
sight = 30
block = [{ kind = "floor", at = [0, -1, 0], size = [12, 1, 12] }]
marker = [
  { kind = "player", at = [0, 0, 4] },
  { kind = "grinny", at = [0, 0, -5] },
  { kind = "tape", at = [3, 0, -2] },
  { kind = "exit", at = [-4, 1.4, 5] },
])";

constexpr const char* one_quick_tape = R"(
grinny.grace = 600
battery.life = 600
tapes = { count = 1, delay = 0.1, rewind_time = 4 })";

void choose_overtime(WindowDriver& driver) {
  driver.await(Screen::title);
  driver.click(ui::title_page(ui::Style({}), false), "OVERTIME");
  driver.await(Screen::sites);
  // The lesson is turned off.
  driver.display.tap(
      {platform::Key::up, platform::Key::right, platform::Key::down, platform::Key::enter});
}

TEST(Window, OvertimeIsChosenItsTapeRewoundByHoldingEAndTheShiftWatchedAndRetried) {
  WindowDriver driver;
  driver.start_server(one_quick_tape, back_room);
  driver.start_game();
  choose_overtime(driver);
  driver.await(Screen::play);
  driver.await_game();
  const auto machine = [&] { return driver.entity(entity_kind::tape_player); };
  driver.await("the call", [&] { return machine().state == entity_state::calling; });
  driver.keep_picture("overtime-call");

  driver.walk_to({0, -2}, 0.6F);
  EXPECT_TRUE(driver.player().carrying);
  driver.keep_picture("overtime-prompt");
  driver.display.hold(platform::Key::e);
  driver.await("rewinding", [&] { return machine().progress > 0; });
  driver.display.release(platform::Key::e);
  driver.await("the reels stopping", [&] { return machine().state != entity_state::rewinding; });
  driver.display.hold(platform::Key::e);
  driver.await("a rewound tape", [&] { return driver.tapes() == 1; });
  driver.display.release(platform::Key::e);
  driver.keep_picture("overtime-rewound");

  driver.display.hold(platform::Key::s);
  driver.await(Screen::escaped);
  driver.display.release(platform::Key::s);
  const ui::Page ending =
      ui::escaped_page(ui::Style({}), {.retry = true, .tape = true, .menu = true});
  driver.click_until(ending, "WATCH REPLAY", Screen::watching);
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::pause);
  driver.click(ui::pause_page(ui::Style({}), ui::Interrupted::tape), "EJECT");
  driver.await(Screen::escaped);
  driver.click_until(ending, "PLAY AGAIN", Screen::play);
  driver.await("a second call",
               [&] { return driver.view().take == 1 && machine().state == entity_state::calling; });
}

TEST(Window, APlayerHidesHoldsTheirBreathComesOutAndThrowsABall) {
  WindowDriver driver;
  std::string level = back_room;
  level.insert(level.find("  { kind = \"wall\""),
               R"({ kind = "lockers", at = [4, 0, -2.7], size = [2.1, 1.9, 0.42], yaw = 180 },)");
  driver.start_server(one_quick_tape, level);
  driver.start_game({"--mode", "overtime"});
  driver.await(Screen::play);
  driver.await_game();
  driver.walk_to({4, -2}, 0.5F);
  driver.turn_to(0);
  driver.keep_picture("overtime-hide-prompt");
  driver.display.tap({platform::Key::e});
  driver.await("hiding", [&] { return is_hidden(driver.player()); });
  driver.await("a look out", [&] { return std::abs(driver.player().yaw) > 3; });
  driver.display.hold(platform::Key::space);
  driver.await("held breath", [&] { return driver.player().progress > 0.3F; });
  driver.keep_picture("overtime-held-breath");
  driver.display.release(platform::Key::space);
  driver.await("breathing", [&] { return driver.player().progress == 0; });

  driver.display.tap({platform::Key::e});
  driver.await("coming out", [&] { return !is_hidden(driver.player()); });
  const std::int32_t balls = reading_of(driver.view(), gauge_kind::balls);
  driver.display.left_click();
  driver.await("a thrown ball",
               [&] { return reading_of(driver.view(), gauge_kind::balls) == balls - 1; });
  driver.keep_picture("overtime-thrown");
}

TEST(Window, TheModeFlagBeginsAtOnceAndADeadBatteryIsDarkUntilItHasRested) {
  WindowDriver driver;
  driver.start_server("grinny.grace = 600\nbattery = { life = 4, recharge_time = 0.5 }");
  driver.start_game({"--mode", "overtime"});
  driver.await(Screen::play);
  driver.await_game();
  driver.await("a captured pointer", [&] { return !driver.display.pointer_is_free(); });
  driver.display.move_mouse({0, 300});
  driver.await("a look down", [&] { return driver.player().pitch < -0.65F; });
  const auto floor_light = [&] { return driver.colour({{240, 180}, {160, 120}}).r; };

  driver.await("a dead battery", [&] { return driver.player().battery == 0.0F; });
  driver.await("a dark floor", [&] { return floor_light() < 35; });
  EXPECT_TRUE(driver.player().light);
  driver.keep_picture("overtime-dead-battery");
  driver.display.tap({platform::Key::f});
  driver.await("a full battery", [&] { return driver.player().battery == 1.0F; });
  driver.display.tap({platform::Key::f});
  driver.await("a lit floor", [&] { return floor_light() > 50; });
}

TEST(Window, AServerThatLacksTheModeSaysSoAndStillOffersTheOther) {
  WindowDriver driver;
  driver.start_server("", yard);
  driver.start_game();
  choose_overtime(driver);
  driver.await(Screen::problem);
  driver.keep_picture("overtime-refused");
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::sites);
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::title);
  driver.click(ui::title_page(ui::Style({}), false), "BEGIN SHIFT");
  driver.await(Screen::play);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
