// Night Watch, played in the real window.
#include <gtest/gtest.h>

#include "client/modes/night_watch/ui/layouts.hpp"
#include "client/modes/night_watch/ui/sheet_cursor.hpp"
#include "shared/text/text_file.hpp"
#include "shared/modes/night_watch/kinds.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift {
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
ui::Button button_for(const View& view, std::string_view kind, std::string_view option) {
  constexpr int step = 8;
  const ui::Sheet sheet = ui::lay_out(view, ui::Style({}), true);
  for (int y = 0; y < Booth::window_size.y; y += step) {
    for (int x = 0; x < Booth::window_size.x; x += step) {
      const auto is_at = [&](glm::vec2 point) {
        const auto choice = ui::SheetCursor().click(sheet, point);
        return choice && choice->offer && choice->offer->kind == kind &&
               (option.empty() || choice->offer->option == option);
      };
      const glm::vec2 point(x, y);
      if (is_at(point - 2.0F) && is_at(point + 2.0F)) return {.area = {point, {0, 0}}};
    }
  }
  throw std::runtime_error("no button offers " + std::string(kind));
}

// A sheet is deaf at first, for however long its first frames take; so this tries again.
void choose(Booth& booth, std::string_view kind, std::string_view option,
            const std::function<bool()>& done) {
  booth.await(std::string(kind) + " on offer",
              [&] { return find_kind(booth.view().interactions, kind) != nullptr; });
  const ui::Button button = button_for(booth.view(), kind, option);
  Ticks next_try = booth.view().tick + Ticks(30);
  booth.await("an answer to " + std::string(kind), [&] {
    if (done()) return true;
    if (booth.view().tick < next_try) return false;
    booth.click(button);
    next_try = booth.view().tick + 4s;
    return false;
  });
}

const Panel* panel(const Booth& booth, std::string_view kind) {
  return find_kind(booth.view().panels, kind);
}

void use_until(Booth& booth, std::string_view screen) {
  booth.await("a captured pointer", [&] { return !booth.display.pointer_is_free(); });
  booth.display.tap({Key::e});
  booth.await(Screen::sheet, screen);
}

// The first button is CONTINUE if there is a save. Nothing answers until the server has said.
void begin_from_title(Booth& booth) {
  booth.await(Screen::title);
  const ui::Page title = ui::title_page(ui::Style({}), false);
  booth.click(*std::ranges::find(title.buttons, "NIGHT WATCH", &ui::Button::text));
  booth.await(Screen::campaign);
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_try = Clock::now() + 500ms;
  booth.await("the game", [&] {
    // A press that came just too late would cancel the connection, so they are far apart.
    if (Clock::now() > next_try && booth.display.title() == ui::window_title(Screen::campaign)) {
      booth.display.tap({Key::enter});
      next_try = Clock::now() + 3s;
    }
    return booth.display.title() == ui::window_title(Screen::play);
  });
  booth.await_game();
}

void face(Booth& booth, glm::vec3 point) {
  booth.await("a captured pointer", [&] { return !booth.display.pointer_is_free(); });
  booth.turn_to(bearing(booth.player().position, point));
}

void work_the_computer(Booth& booth) {
  booth.walk_to(flat(booth.entity(entity_kind::computer).position), 1.4F);
  use_until(booth, screen_kind::computer);
  choose(booth, interaction_kind::read, "0",
         [&] { return panel(booth, panel_kind::mail)->lines.back().text == "Buy a fuse."; });
  booth.keep_picture("night-mail");
  booth.display.tap({Key::digit_3});
  choose(booth, interaction_kind::buy, "0",
         [&] { return reading_of(booth.view(), gauge_kind::money) < 20; });
  booth.display.tap({Key::tab});
  choose(booth, interaction_kind::camera, "1", [&, first = std::string()]() mutable {
    const std::string& room = panel(booth, panel_kind::cctv)->title;
    if (first.empty()) first = room;
    return room != first;
  });
  booth.keep_picture("night-cctv");

  const Entity before = booth.player();
  booth.display.tap({Key::f, Key::escape});
  booth.await(Screen::play);
  booth.let_pass(Ticks(30));
  EXPECT_EQ(booth.display.title(), ui::window_title(Screen::play));
  EXPECT_EQ(booth.player().light, before.light);
  EXPECT_NEAR(booth.player().yaw, before.yaw, 0.01);
}

TEST(NightWatchWindow, AnHourIsWorkedFromTheMenuAndTheNextIsContinuedAfterQuitting) {
  Booth booth;
  booth.start_server(one_quick_repair, compact_building());
  booth.start_game();
  begin_from_title(booth);
  work_the_computer(booth);

  // The door is two strides west of the generator, in the wall to its south.
  const glm::vec3 generator = booth.entity(entity_kind::generator).position;
  const glm::vec3 threshold = generator + glm::vec3(-2.7F, 0, 0);
  const glm::vec3 door = threshold + glm::vec3(0, 0, 1.5F);
  booth.walk_to(flat(door) + glm::vec2(0, 1.2F), 0.4F);
  face(booth, door);
  booth.display.tap({Key::e});
  booth.await("an open door", [&] { return booth.view().open_doors.any(); });
  booth.walk_to(flat(threshold), 0.5F);
  const auto has_power = [&] { return reading_of(booth.view(), gauge_kind::power) == 1; };
  booth.await("a power cut", [&] { return !has_power(); });
  booth.walk_to(flat(generator), 1.7F);
  face(booth, generator);
  booth.keep_picture("night-task");
  booth.display.hold(Key::e);
  booth.await("a repair", has_power);
  booth.display.release(Key::e);

  booth.walk_to(flat(threshold), 0.4F);
  face(booth, door);
  use_until(booth, screen_kind::confirm);
  const auto hour = [&] { return reading_of(booth.view(), gauge_kind::clock) / 3600; };
  choose(booth, interaction_kind::confirm, "", [&] { return hour() == 7; });
  const int money = reading_of(booth.view(), gauge_kind::money);
  booth.await(Screen::play);
  booth.let_pass(Ticks(30));
  booth.display.tap({Key::escape});
  booth.await(Screen::pause);
  booth.click(ui::pause_page(ui::Style({}), ui::Interrupted::paused_game, true), ui::Command::quit);
  booth.await(Screen::question);
  booth.display.tap({Key::down, Key::enter});
  EXPECT_EQ(booth.game->wait(patience), 0);
  booth.await("the end of the game", [&] { return !booth.has_game(); });

  booth.start_game();
  begin_from_title(booth);
  EXPECT_EQ(hour(), 7);
  EXPECT_EQ(reading_of(booth.view(), gauge_kind::money), money);
  EXPECT_LT(money, 20);
}

TEST(NightWatchWindow, AVisitorIsQuestionedShownUnderTheLampAndLockedDown) {
  Booth booth;
  booth.start_server("watch.night_1.schedule = []", "", {"--sandbox"});
  booth.start_game({"--mode", "night-watch"});
  booth.await(Screen::play);
  booth.await_game();
  booth.display.tap({Key::f1});
  booth.await(Screen::sheet, screen_kind::sandbox);
  choose(booth, interaction_kind::adjust, "go booth",
         [&] { return booth.view().stage == stage_kind::round; });
  choose(booth, interaction_kind::adjust, "visitor memory",
         [&] { return find_kind(booth.view().entities, entity_kind::crew) != nullptr; });
  booth.display.tap({Key::f1});
  booth.await(Screen::play);
  face(booth, booth.entity(entity_kind::booth).position);
  use_until(booth, screen_kind::inspection);

  const auto said = [&] { return panel(booth, panel_kind::transcript)->lines.size(); };
  choose(booth, interaction_kind::ask, "", [&, before = said()] { return said() > before; });
  choose(booth, interaction_kind::lamp, "", [&] { return booth.player().ultraviolet; });
  booth.keep_picture("night-inspection");
  const glm::vec3 card = booth.colour({{110, 30}, {100, 100}});
  EXPECT_GT(card.g, 100);

  const int standing = reading_of(booth.view(), gauge_kind::standing);
  choose(booth, interaction_kind::lock_down, "", [&] { return booth.view().screen.empty(); });
  booth.await(Screen::play);
  booth.let_pass(Ticks(30));
  EXPECT_GE(reading_of(booth.view(), gauge_kind::standing), standing);
  EXPECT_EQ(booth.view().screen, "");
  EXPECT_TRUE(booth.player().light);
}

}  // namespace
}  // namespace nightshift
