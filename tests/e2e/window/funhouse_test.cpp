// Tests Funhouse, played in real windows.
#include <gmock/gmock.h>

#include "client/modes/funhouse/ui/verdict.hpp"
#include "shared/modes/funhouse/kinds.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

using ui::Screen;

// The two sides start in neighbouring cells, with the door between them in reach. Nothing is in a
// hurry but the verdict, so a slow machine has all the time that it needs.
constexpr const char* next_door = R"(
reach.door = 3
grinny.grace = 60
[maze]
layout = { small_spawn = 1, door_share = 1 }
match.verdict_time = 2
lamp.life = 200
doors.rest = 60
grinny = { moment = 60, braced_moment = 60, longest_brace = 0 })";

// One player's keys and mouse. The truth comes from the booth that has the server.
struct Photographer {
  WindowDriver& driver;
  WindowDriver& truth;
  std::size_t seat = 0;

  const Entity& contestant() const { return *ui::seats_of(truth.view()).at(seat); }
  const Entity& body() const { return *find_entity(truth.view(), ui::player_in(contestant())); }

  // A window takes no input until it has shown the start of the round, and does not say when it
  // has.
  void repeat(const std::string& what, const std::function<void()>& deed,
              const std::function<bool()>& done) const {
    Ticks again{0};
    truth.await(what, [&] {
      if (done()) return true;
      if (truth.view().tick < again) return false;
      deed();
      again = truth.view().tick + Ticks(90);
      return false;
    });
  }

  void turn_to(float yaw) const {
    const auto error = [&] { return wrap_angle(yaw - body().yaw); };
    const auto aimed = [&] { return std::abs(error()) < 0.02F; };
    // A window that stalled may take a repeated move late, and turn too far.
    while (!aimed()) {
      repeat(
          "the turn",
          [&] {
            driver.display.move_mouse({std::lround(-error() / ui::radians_per_mouse_count), 0});
          },
          aimed);
      truth.let_pass(Ticks(30));
    }
  }

  void face(const Entity& other) const { turn_to(bearing(body().position, other.position)); }

  void ease() const {
    driver.keep_picture("funhouse-door");
    driver.display.hold(platform::Key::e);
    truth.await("a door ajar", [&] {
      const Entity* door = find_kind(truth.view().entities, entity_kind::door);
      return door != nullptr && door->state == entity_state::eased && door->progress > 0.4F;
    });
    driver.keep_picture("funhouse-ajar");
    driver.display.release(platform::Key::e);
  }

  void shove_and_flash() const {
    repeat(
        "an open door", [&] { driver.display.tap({platform::Key::space}); },
        [&] { return truth.view().open_doors.any(); });
    // What counts is the door on this player's screen, which is a little behind.
    truth.let_pass(Ticks(20));
    repeat("the flash", [&] { driver.display.left_click(); }, [&] { return !body().carrying; });
    truth.await("the verdict", [&] { return truth.view().stage == stage_kind::verdict; });
  }
};

// It is green for a win, and red for a loss.
void await_headline(WindowDriver& driver, bool won) {
  driver.await(Screen::verdict);
  driver.await("the headline", [&] {
    const glm::vec3 colour = driver.colour({{260, 16}, {120, 16}});
    return (won ? colour.g - colour.r : colour.r - colour.g) > 25;
  });
}

TEST(Funhouse, IsChosenFromItsMenuAndWonAgainstGrinnyAndRetried) {
  WindowDriver driver;
  driver.start_server(next_door);
  driver.start_game({"--seed", "1"});
  driver.await(Screen::title);
  driver.click(ui::title_page(ui::Style({}), false), "FUNHOUSE");
  driver.await(Screen::match);
  driver.keep_picture("funhouse-menu");
  // The smallest maze, and the lurker.
  driver.display.tap({platform::Key::up, platform::Key::left, platform::Key::up,
                      platform::Key::right, platform::Key::down, platform::Key::down,
                      platform::Key::enter});
  driver.await(Screen::play);
  driver.await_game();
  driver.await("a round", [&] { return driver.view().stage == stage_kind::seeking; });
  EXPECT_EQ(reading_of(driver.view(), gauge_kind::rings), 2);

  const Photographer player{driver, driver};
  player.face(driver.entity(entity_kind::grinny));
  player.shove_and_flash();
  EXPECT_EQ(driver.view().phase, Phase::won);
  await_headline(driver, true);
  driver.keep_picture("funhouse-won");
  driver.click_until(ui::verdict_page(ui::Style({}), driver.view(), {.retry = true, .menu = true}),
                     "PLAY AGAIN", Screen::play);
  driver.await("a second game", [&] { return driver.view().take == 1; });
  driver.let_pass(Ticks(60));
  EXPECT_TRUE(player.body().carrying) << "the clicks on PLAY AGAIN did not spend the bulb";
}

TEST(Funhouse, TwoWindowsFinishADuel) {
  WindowDriver host;
  WindowDriver guest;
  // The test's spectator must see the duel as it happens.
  host.start_server(next_door, "",
                    {"--config", host.home.write("s.toml", "limits.delay_seconds = 0")});
  host.start_game({"--mode", "funhouse", "--opponent", "player", "--cells", "19", "--name", "Ann",
                   "--seed", "1"});
  host.await(Screen::play);
  host.await_game();
  EXPECT_EQ(host.view().stage, stage_kind::waiting);
  host.keep_picture("funhouse-waiting");
  guest.start_game({"--mode", "funhouse", "--connect", host.address(), "--name", "Ben"});
  guest.await(Screen::play);

  const Photographer ann{host, host, 0};
  const Photographer ben{guest, host, 1};
  int round = 0;
  for (const auto& [winner, loser] :
       {std::pair{&ann, &ben}, {&ben, &ann}, {&ann, &ben}, {&ann, &ben}}) {
    ++round;
    host.await("the next round",
               [&] { return reading_of(host.view(), gauge_kind::round) == round; });
    host.let_pass(Ticks(30));
    winner->face(loser->body());
    if (round == 1) winner->ease();
    // A round starts square to a door, and each one before this was left askew.
    EXPECT_NEAR(std::remainder(loser->body().yaw, pi / 3), 0, 0.01) << "round " << round;
    loser->turn_to(wrap_angle(loser->body().yaw + 0.4F));
    winner->turn_to(wrap_angle(bearing(winner->body().position, loser->body().position) + 0.06F));
    winner->shove_and_flash();
    EXPECT_EQ(find_kind(host.view().panels, panel_kind::verdict)->subject, winner->body().id);
  }

  EXPECT_EQ(host.view().phase, Phase::won);
  EXPECT_EQ(ui::score_line(host.view()), "ANN  3:1  BEN");
  await_headline(host, true);
  await_headline(guest, false);
  host.keep_picture("funhouse-duel-won");
  guest.keep_picture("funhouse-duel-lost");
}

}  // namespace
}  // namespace nightshift::THIS_FILE
