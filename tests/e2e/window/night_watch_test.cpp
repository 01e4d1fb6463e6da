// Tests Night Watch, played in the real window.
#include <gtest/gtest.h>

#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/ui/focus.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "shared/text/text_file.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

using namespace std::chrono_literals;
using ui::Screen;

constexpr const char* one_quick_repair = R"(
[watch.tasks]
repair_time = 1
fuse_time = 1
[watch.night_1]
schedule = [
  { at = "06:00", do = "mail", from = "Walt", subject = "first", text = "It is on its way out." },
  { at = "06:00", do = "mail", from = "Walt", subject = "second", text = "Buy a fuse." },
  { at = "06:00:01", do = "power_cut" },
])";

// The building, with the generator moved to just outside the office.
std::string compact_building() {
  std::string plan =
      read_text_file(NIGHTSHIFT_SOURCE "/server/content/levels/night_watch.toml").text;
  const std::size_t marker = plan.find(R"(marker = [{ kind = "generator")");
  plan.erase(marker, plan.find('\n', marker) - marker);
  return plan.insert(plan.find(R"({ kind = "threshold")"),
                     R"({ kind = "generator", at = [4.2, 1.4, -4], yaw = 90 }, )");
}

// Where the window has the button for an offer.
ui::Rect button_for(const View& view, std::string_view kind, std::string_view option) {
  constexpr int step = 8;
  const ui::Progress progress;
  const ui::Page sheet = ui::lay_out(view, ui::Style({}), &progress);
  for (int y = 0; y < WindowDriver::window_size.y; y += step) {
    for (int x = 0; x < WindowDriver::window_size.x; x += step) {
      const auto is_at = [&](glm::vec2 point) {
        const ui::Widget* widget = ui::Focus().widget_at(sheet, point);
        return widget != nullptr && widget->id.starts_with(kind) && widget->id.ends_with(option);
      };
      const glm::vec2 point(x, y);
      if (is_at(point - 2.0F) && is_at(point + 2.0F)) return {point, {0, 0}};
    }
  }
  throw std::runtime_error("no button offers " + std::string(kind));
}

// A sheet is deaf at first, for however long its first frames take; so this tries again.
void choose(WindowDriver& driver, std::string_view kind, std::string_view option,
            const std::function<bool()>& done) {
  driver.await(std::string(kind) + " on offer",
               [&] { return find_kind(driver.view().interactions, kind) != nullptr; });
  const ui::Rect button = button_for(driver.view(), kind, option);
  Ticks next_try = driver.view().tick + Ticks(30);
  driver.await("an answer to " + std::string(kind), [&] {
    if (done()) return true;
    if (driver.view().tick < next_try) return false;
    driver.click(button);
    next_try = driver.view().tick + 4s;
    return false;
  });
}

const Panel* panel(const WindowDriver& driver, std::string_view kind) {
  return find_kind(driver.view().panels, kind);
}

void use_until(WindowDriver& driver, std::string_view screen) {
  driver.await("a captured pointer", [&] { return !driver.display.pointer_is_free(); });
  driver.display.tap({platform::Key::e});
  driver.await(Screen::sheet, screen);
}

// The first button is CONTINUE if there is a save. Nothing answers until the server has said.
void begin_from_title(WindowDriver& driver) {
  driver.await(Screen::title);
  driver.click(ui::title_page(ui::Style({}), false), "NIGHT WATCH");
  driver.await(Screen::campaign);
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_try = Clock::now() + 500ms;
  driver.await("the game", [&] {
    // A press that came just too late would cancel the connection, so they are far apart.
    if (Clock::now() > next_try && driver.display.title() == ui::window_title(Screen::campaign)) {
      driver.display.tap({platform::Key::enter});
      next_try = Clock::now() + 3s;
    }
    return driver.display.title() == ui::window_title(Screen::play);
  });
  driver.await_game();
}

void face(WindowDriver& driver, glm::vec3 point) {
  driver.await("a captured pointer", [&] { return !driver.display.pointer_is_free(); });
  driver.turn_to(bearing(driver.player().position, point));
}

void work_the_computer(WindowDriver& driver) {
  driver.walk_to(flat(driver.entity(entity_kind::computer).position), 1.4F);
  use_until(driver, screen_kind::computer);
  choose(driver, interaction_kind::read, "0",
         [&] { return panel(driver, panel_kind::mail)->lines.back().text == "Buy a fuse."; });
  driver.keep_picture("night-mail");
  driver.display.tap({platform::Key::digit_3});
  choose(driver, interaction_kind::buy, "0",
         [&] { return reading_of(driver.view(), gauge_kind::money) < 20; });
  driver.display.tap({platform::Key::tab});
  choose(driver, interaction_kind::camera, "1", [&, first = std::string()]() mutable {
    const std::string& room = panel(driver, panel_kind::cctv)->title;
    if (first.empty()) first = room;
    return room != first;
  });
  driver.keep_picture("night-cctv");

  const Entity before = driver.player();
  driver.display.tap({platform::Key::f, platform::Key::escape});
  driver.await(Screen::play);
  driver.let_pass(Ticks(30));
  EXPECT_EQ(driver.display.title(), ui::window_title(Screen::play));
  EXPECT_EQ(driver.player().light, before.light);
  EXPECT_NEAR(driver.player().yaw, before.yaw, 0.01);
}

TEST(NightWatchWindow, AnHourIsWorkedFromTheMenuAndTheNextIsContinuedAfterQuitting) {
  WindowDriver driver;
  driver.start_server(one_quick_repair, compact_building());
  driver.start_game();
  begin_from_title(driver);
  work_the_computer(driver);

  // The door is two strides west of the generator, in the wall to its south.
  const glm::vec3 generator = driver.entity(entity_kind::generator).position;
  const glm::vec3 threshold = generator + glm::vec3(-2.7F, 0, 0);
  const glm::vec3 door = threshold + glm::vec3(0, 0, 1.5F);
  driver.walk_to(flat(door) + glm::vec2(0, 1.2F), 0.4F);
  face(driver, door);
  driver.display.tap({platform::Key::e});
  driver.await("an open door", [&] { return driver.view().open_doors.any(); });
  driver.walk_to(flat(threshold), 0.5F);
  const auto has_power = [&] { return reading_of(driver.view(), gauge_kind::power) == 1; };
  driver.await("a power cut", [&] { return !has_power(); });
  driver.walk_to(flat(generator), 1.7F);
  face(driver, generator);
  driver.keep_picture("night-task");
  driver.display.hold(platform::Key::e);
  driver.await("a repair", has_power);
  driver.display.release(platform::Key::e);

  driver.walk_to(flat(threshold), 0.4F);
  face(driver, door);
  use_until(driver, screen_kind::confirm);
  const auto hour = [&] { return reading_of(driver.view(), gauge_kind::clock) / 3600; };
  choose(driver, interaction_kind::confirm, "", [&] { return hour() == 7; });
  const int money = reading_of(driver.view(), gauge_kind::money);
  driver.await(Screen::play);
  driver.let_pass(Ticks(30));
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::pause);
  driver.click(ui::pause_page(ui::Style({}), ui::Interrupted::paused_game, true), "QUIT");
  driver.await(Screen::question);
  driver.display.tap({platform::Key::down, platform::Key::enter});
  EXPECT_EQ(driver.game->wait(patience), 0);
  driver.await("the end of the game", [&] { return !driver.has_game(); });

  driver.start_game();
  begin_from_title(driver);
  EXPECT_EQ(hour(), 7);
  EXPECT_EQ(reading_of(driver.view(), gauge_kind::money), money);
  EXPECT_LT(money, 20);
}

TEST(NightWatchWindow, AVisitorIsQuestionedShownUnderTheLampAndLockedDown) {
  WindowDriver driver;
  driver.start_server("watch.night_1.schedule = []", "", {"--sandbox"});
  driver.start_game({"--mode", "night-watch"});
  driver.await(Screen::play);
  driver.await_game();
  driver.display.tap({platform::Key::f1});
  driver.await(Screen::sheet, screen_kind::sandbox);
  choose(driver, interaction_kind::adjust, "go booth",
         [&] { return driver.view().stage == stage_kind::round; });
  choose(driver, interaction_kind::adjust, "visitor memory",
         [&] { return find_kind(driver.view().entities, entity_kind::crew) != nullptr; });
  driver.display.tap({platform::Key::f1});
  driver.await(Screen::play);
  face(driver, driver.entity(entity_kind::booth).position);
  use_until(driver, screen_kind::inspection);

  const auto said = [&] { return panel(driver, panel_kind::transcript)->lines.size(); };
  choose(driver, interaction_kind::ask, "", [&, before = said()] { return said() > before; });
  choose(driver, interaction_kind::lamp, "", [&] { return driver.player().ultraviolet; });
  driver.keep_picture("night-inspection");
  const glm::vec3 card = driver.colour({{110, 30}, {100, 100}});
  EXPECT_GT(card.g, 100);

  const int standing = reading_of(driver.view(), gauge_kind::standing);
  choose(driver, interaction_kind::lock_down, "", [&] { return driver.view().screen.empty(); });
  driver.await(Screen::play);
  driver.let_pass(Ticks(30));
  EXPECT_GE(reading_of(driver.view(), gauge_kind::standing), standing);
  EXPECT_EQ(driver.view().screen, "");
  EXPECT_TRUE(driver.player().light);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
