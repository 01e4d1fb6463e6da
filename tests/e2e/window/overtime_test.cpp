// Overtime, played in the real window.
#include <gtest/gtest.h>

#include "tests/e2e/window/window_driver.hpp"

namespace nightshift {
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

void choose_overtime(Booth& booth) {
  booth.await(Screen::title);
  const ui::Page title = ui::title_page(ui::Style({}), false);
  booth.click(*std::ranges::find(title.buttons, "OVERTIME", &ui::Button::text));
}

TEST(Window, OvertimeIsChosenItsTapeRewoundByHoldingEAndTheShiftWatchedAndRetried) {
  Booth booth;
  booth.start_server(one_quick_tape, back_room);
  booth.start_game();
  choose_overtime(booth);
  booth.await(Screen::play);
  booth.await_game();
  const auto machine = [&] { return booth.entity(entity_kind::tape_player); };
  booth.await("the call", [&] { return machine().state == entity_state::calling; });
  booth.keep_picture("overtime-call");

  booth.walk_to({0, -2}, 0.6F);
  EXPECT_TRUE(booth.player().carrying);
  booth.keep_picture("overtime-prompt");
  booth.display.hold(Key::e);
  booth.await("rewinding", [&] { return machine().progress > 0; });
  booth.display.release(Key::e);
  booth.await("the reels stopping", [&] { return machine().state != entity_state::rewinding; });
  booth.display.hold(Key::e);
  booth.await("a rewound tape", [&] { return booth.tapes() == 1; });
  booth.display.release(Key::e);
  booth.keep_picture("overtime-rewound");

  booth.display.hold(Key::s);
  booth.await(Screen::escaped);
  booth.display.release(Key::s);
  const ui::Page ending =
      ui::escaped_page(ui::Style({}), {.retry = true, .tape = true, .menu = true});
  booth.click_until(ending, ui::Command::watch_tape, Screen::watching);
  booth.display.tap({Key::escape});
  booth.await(Screen::pause);
  booth.click(ui::pause_page(ui::Style({}), ui::Interrupted::tape), ui::Command::eject_tape);
  booth.await(Screen::escaped);
  booth.click_until(ending, ui::Command::retry, Screen::play);
  booth.await("a second call",
              [&] { return booth.view().take == 1 && machine().state == entity_state::calling; });
}

TEST(Window, TheModeFlagBeginsAtOnceAndADeadBatteryIsDarkUntilItHasRested) {
  Booth booth;
  booth.start_server("grinny.grace = 600\nbattery = { life = 4, recharge_time = 0.5 }");
  booth.start_game({"--mode", "overtime"});
  booth.await(Screen::play);
  booth.await_game();
  booth.await("a captured pointer", [&] { return !booth.display.pointer_is_free(); });
  booth.display.move_mouse({0, 300});
  booth.await("a look down", [&] { return booth.player().pitch < -0.65F; });
  const auto floor_light = [&] { return booth.colour({{240, 180}, {160, 120}}).r; };

  booth.await("a dead battery", [&] { return booth.player().battery == 0.0F; });
  booth.await("a dark floor", [&] { return floor_light() < 35; });
  EXPECT_TRUE(booth.player().light);
  booth.keep_picture("overtime-dead-battery");
  booth.display.tap({Key::f});
  booth.await("a full battery", [&] { return booth.player().battery == 1.0F; });
  booth.display.tap({Key::f});
  booth.await("a lit floor", [&] { return floor_light() > 50; });
}

TEST(Window, AServerThatLacksTheModeSaysSoAndStillOffersTheOther) {
  Booth booth;
  booth.start_server("", yard);
  booth.start_game();
  choose_overtime(booth);
  booth.await(Screen::problem);
  booth.keep_picture("overtime-refused");
  booth.display.tap({Key::escape});
  booth.await(Screen::title);
  booth.display.tap({Key::enter});
  booth.await(Screen::play);
}

}  // namespace
}  // namespace nightshift
