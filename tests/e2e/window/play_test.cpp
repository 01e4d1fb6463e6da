// Tests whole games, played in the real window.
#include <gmock/gmock.h>

#include <csignal>

#include "client/net/playback.hpp"
#include "client/ui/shelf_menu.hpp"
#include "shared/world/shifts.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

using ui::Screen;

// Grinny is harmless for as long as any test lasts.
constexpr const char* long_grace = "[grinny]\ngrace = 600";
// It is awake but hardly moves, so that the player is caught when the test chooses.
constexpr const char* rooted = "[grinny]\ngrace = 2\nspeed = 0.1\n[teleport]\nunseen_time = 600";

constexpr ui::Rect middle{{240, 180}, {160, 120}};
const ui::EndingOffers all_offers{.retry = true, .tape = true, .menu = true};

float brightness(glm::vec3 colour) { return (colour.r + colour.g + colour.b) / 3; }

bool shows_red_button(const WindowDriver& driver, const ui::Page& page) {
  const ui::Rect button = page.widgets.front().area;
  const glm::vec3 edge = driver.colour({button.at, {button.size.x, 2}});
  return edge.r > 150 && edge.r > 3 * edge.g;
}

TEST(Window, AShiftIsBegunPlayedLostAndRetried) {
  WindowDriver driver;
  const ui::Style style({});
  driver.start_server(rooted);
  driver.start_game();
  driver.await("BEGIN SHIFT",
               [&] { return shows_red_button(driver, ui::title_page(style, false)); });
  driver.keep_picture("title");
  driver.click(ui::title_page(style, false), "BEGIN SHIFT");
  driver.await(Screen::play);
  driver.await_game();
  const Entity start = driver.player();
  EXPECT_LT(glm::distance(start.position, {0, 0, 8}), 0.001F);
  EXPECT_EQ(start.yaw, 0);
  driver.await("a captured pointer", [&] { return !driver.display.pointer_is_free(); });

  driver.display.move_mouse({0, 300});
  driver.await("a look down", [&] { return driver.player().pitch < -0.65F; });
  driver.await("a lit floor", [&] { return brightness(driver.colour(middle)) > 45; });
  driver.display.tap({platform::Key::f});
  driver.await("the light off", [&] { return !driver.player().light; });
  driver.await("a dark floor", [&] { return brightness(driver.colour(middle)) < 30; });
  driver.display.move_mouse({0, -300});
  driver.display.tap({platform::Key::f, platform::Key::f, platform::Key::f});
  driver.await("the light on", [&] { return driver.player().light; });

  driver.walk_to({8, 8}, 0, [&] { return driver.tapes() == 1; });
  driver.keep_picture("first-tape");
  driver.walk_to({3, -3}, 1.5F);
  while (driver.view().phase == Phase::playing) {
    driver.walk_to(flat(driver.entity(entity_kind::grinny).position), 1,
                   [&] { return driver.view().phase != Phase::playing; });
  }

  const ui::Page ending = ui::signal_lost_page(style, all_offers);
  driver.await(Screen::signal_lost);
  driver.await("RETRY", [&] { return shows_red_button(driver, ending); });
  driver.await("static", [&] { return brightness(driver.colour({{0, 0}, {640, 90}})) > 40; });
  driver.keep_picture("signal-lost");
  driver.await("a free pointer", [&] { return driver.display.pointer_is_free(); });
  driver.click_until(ending, "RETRY", Screen::play);
  driver.await("the second take", [&] { return driver.view().take == 1; });
  driver.let_pass(Ticks(30));
  EXPECT_EQ(driver.tapes(), 0U);
  EXPECT_LT(glm::distance(driver.player().position, start.position), 0.001F);
  EXPECT_EQ(driver.player().yaw, start.yaw);
}

TEST(Window, AnEscapeIsRecordedAndEarnsATapeThatStaysOnTheShelf) {
  WindowDriver driver;
  driver.start_server(long_grace);
  driver.begin_shift({"--record", driver.home.path("won.nstape")});
  const auto collect = [&](glm::vec2 tape) {
    const std::uint32_t before = driver.tapes();
    driver.walk_to(tape, 0, [&] { return driver.tapes() > before; });
    driver.keep_picture("escape-" + std::to_string(before + 1));
  };
  for (const glm::vec2 tape :
       {glm::vec2(8, 8), {9, -10}, {2, -14}, {-9.5, -12}, {-10, 2}, {-5, 6.5}}) {
    collect(tape);
  }
  driver.walk_to({-1, 10}, 1.5F);
  driver.turn_to(pi);
  driver.keep_picture("escape-door");
  driver.walk_to({0, 15.7}, 0, [&] { return driver.view().phase == Phase::won; });
  driver.await(Screen::escaped);
  driver.await("the recording", [&] { return !driver.home.read("won.nstape").empty(); });
  const ui::Page ending = ui::escaped_page(ui::Style({}), {.retry = true,
                                                           .tape = true,
                                                           .menu = true,
                                                           .footage = true,
                                                           .next_shift = Interaction(),
                                                           .record = "SHIFT 1"});
  driver.await("the buttons", [&] { return shows_red_button(driver, ending); });
  driver.keep_picture("escaped");

  driver.click_until(ending, "WATCH REPLAY", Screen::watching);
  driver.keep_picture("watching");
  const std::filesystem::directory_iterator shelf(driver.home.path("nightshift/tapes"));
  EXPECT_EQ(shelf->path().extension(), ".nstape");
  EXPECT_EQ(driver.home.read("nightshift/tapes/" + shelf->path().filename().string()),
            driver.home.read("won.nstape"));
  const client::Playback tape = client::Playback::from_file(shelf->path());
  EXPECT_EQ(tape.length(), driver.view().tick);
  EXPECT_EQ(tape.damage(), "");

  driver.display.tap({platform::Key::escape});
  driver.await(Screen::pause);
  driver.click(ui::pause_page(ui::Style({}), ui::Interrupted::tape), "EJECT");
  driver.await(Screen::escaped);

  const auto await_advert = [&] {
    driver.await("the advert's stage", [&] {
      const glm::vec3 carpet = driver.colour({{240, 360}, {160, 30}});
      return carpet.r > 50 && carpet.r > 1.5F * carpet.g;
    });
  };
  driver.click_until(ending, "PLAY THE TAPE", Screen::footage);
  await_advert();
  driver.keep_picture("footage");
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::escaped);
  driver.click_until(ending, "NEXT SHIFT", Screen::play);
  driver.await("shift 2", [&] { return shift_of(driver.view()) == 2; });
  driver.keep_picture("shift-2");
  driver.game->signal(SIGTERM);
  ASSERT_EQ(driver.game->wait(patience), 0);

  ui::Progress progress;
  progress.add_escape(1, std::nullopt, "advert");
  const ui::Style style({});
  const ui::Page title = ui::title_page(style, false, progress);
  driver.start_game();
  driver.await(Screen::title);
  driver.click_until(title, "TAPES", Screen::shelf);
  ui::ShelfMenu menu;
  const ui::Page cassettes = menu.page({.progress = &progress}, {}, style);
  const auto shows_sticker = [&] {
    const glm::vec3 sticker = driver.colour({{50, 129}, {100, 3}});
    return sticker.b > sticker.r + 25;
  };
  driver.await("a cassette", shows_sticker);
  driver.keep_picture("shelf");
  driver.click_until(cassettes, "play advert", Screen::footage);
  await_advert();
  driver.display.tap({platform::Key::escape});
  driver.await(Screen::shelf);
  driver.click(cassettes, "REPLAYS");
  driver.await("the replays", [&] { return !shows_sticker(); });
  driver.keep_picture("shelf-replays");
  driver.click(ui::Rect{{100, 120}, {100, 20}});
  driver.await(Screen::watching);
}

TEST(Window, AGameThatIsQuitHalfwayIsStillRecorded) {
  WindowDriver driver;
  driver.start_server(long_grace);
  driver.begin_shift({"--record", driver.home.path("half.nstape")});
  driver.let_pass(Ticks(30));
  const Ticks played = driver.view().tick;
  driver.display.tap({platform::Key::escape, platform::Key::up, platform::Key::enter,
                      platform::Key::down, platform::Key::enter});
  EXPECT_EQ(driver.game->wait(patience), 0);
  EXPECT_EQ(driver.errors(), "");
  EXPECT_GE(client::Playback::from_file(driver.home.path("half.nstape")).length(), played);
}

TEST(Window, SwitchingAwayWithAKeyHeldPausesAndLeavesNothingStuck) {
  WindowDriver driver;
  driver.start_server(long_grace);
  driver.begin_shift();
  driver.turn_to(pi);
  driver.display.hold(platform::Key::w);
  driver.await("walking", [&] { return driver.player().position.z > 8.5F; });
  driver.display.focus_elsewhere();
  driver.await("the pause", [&] { return driver.view().screen == screen_kind::paused; });
  driver.await(Screen::pause);
  driver.keep_picture("paused");
  const float yaw = driver.player().yaw;
  driver.display.release(platform::Key::w);
  driver.display.move_mouse({200, 0});
  driver.display.focus_game();
  driver.display.move_mouse({-50, 0});
  driver.display.tap({platform::Key::down, platform::Key::enter});
  driver.await(Screen::options);
  EXPECT_TRUE(driver.display.pointer_is_free());

  driver.display.tap({platform::Key::escape, platform::Key::escape});
  driver.await(Screen::play);
  // Were W stuck, it would cancel this.
  const float z = driver.player().position.z;
  driver.display.hold(platform::Key::down);
  driver.await("walking back", [&] { return driver.player().position.z < z - 1; });
  EXPECT_NEAR(wrap_angle(driver.player().yaw - yaw), 0, 0.001F);
}

TEST(Window, KeysKeepTheirPlacesOnOtherLayouts) {
  WindowDriver driver;
  driver.display.set_layout("fr");
  driver.start_server(long_grace);
  driver.begin_shift();
  driver.display.tap({platform::Key::w});
  driver.await("a step forward", [&] { return driver.player().position.z < 7.999F; });
  driver.display.set_layout("ru");
  driver.display.tap({platform::Key::d, platform::Key::f});
  driver.await("a step right", [&] { return driver.player().position.x > 0.001F; });
  driver.await("the light off", [&] { return !driver.player().light; });
}

TEST(Window, AMouseButtonCanWorkTheFlashlight) {
  WindowDriver driver;
  driver.home.write("nightshift/settings.toml", "[keys]\nflashlight = ['MouseRight']");
  driver.start_server(long_grace);
  driver.begin_shift();
  driver.await("a captured pointer", [&] { return !driver.display.pointer_is_free(); });
  driver.display.right_click();
  driver.await("the light off", [&] { return !driver.player().light; });
}

TEST(Window, TheSameTravelGivesTheSameTurnRawOrNot) {
  for (const char* raw : {"raw_mouse=true", "raw_mouse=false"}) {
    WindowDriver driver;
    driver.start_server(long_grace);
    driver.begin_shift({"--set", raw});
    for (int push = 1; push <= 2; ++push) {
      for (int part = 0; part < 10; ++part) driver.display.move_mouse({-15, 0});
      const float expected = 150 * static_cast<float>(push) * ui::radians_per_mouse_count;
      driver.await("the turn", [&] { return driver.player().yaw > expected - 0.002F; });
      driver.let_pass(Ticks(20));
      EXPECT_NEAR(driver.player().yaw, expected, 0.002F) << raw;
    }
  }
}

TEST(Window, ASpectatorWaitsWatchesAndWaitsAgain) {
  WindowDriver driver;
  driver.start_server(long_grace);
  driver.start_game({"--spectate"});
  driver.await(Screen::waiting);
  driver.keep_picture("waiting");

  // A player who stares at the lit floor.
  std::optional<client::LiveGame> player(
      client::Invitation{.server = parse_address(driver.address())});
  const auto await_playing = [&](const std::string& what, bool light, const auto& done) {
    driver.await(what, [&] {
      player->update(0.05, {.pitch = -0.66F, .light = light});
      return done();
    });
  };
  await_playing("their beam", true, [&] { return brightness(driver.colour(middle)) > 45; });
  await_playing("their dark", false, [&] { return brightness(driver.colour(middle)) < 30; });
  EXPECT_EQ(driver.display.title(), ui::window_title(Screen::watching));
  EXPECT_TRUE(driver.display.pointer_is_free());
  driver.display.tap({platform::Key::digit_4});
  await_playing("the free camera", true, [&] { return !driver.display.pointer_is_free(); });
  driver.keep_picture("spectating");
  player.reset();
  driver.await(Screen::waiting);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
