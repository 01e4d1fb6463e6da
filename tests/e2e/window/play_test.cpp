// Whole games, played in the real window.
#include <gmock/gmock.h>

#include "client/net/playback.hpp"
#include "tests/e2e/window/window_driver.hpp"

namespace nightshift {
namespace {

using ui::Command;
using ui::Screen;

// Grinny is harmless for as long as any test lasts.
constexpr const char* long_grace = "[grinny]\ngrace = 600";
// It is awake but hardly moves, so that the player is caught when the test chooses.
constexpr const char* rooted = "[grinny]\ngrace = 2\nspeed = 0.1\n[teleport]\nunseen_time = 600";

constexpr ui::Rect middle{{240, 180}, {160, 120}};
constexpr ui::EndingOffers all_offers{.retry = true, .tape = true, .menu = true};

float brightness(glm::vec3 colour) { return (colour.r + colour.g + colour.b) / 3; }

bool shows_red_button(const Booth& booth, const ui::Page& page) {
  const ui::Rect button = page.buttons.front().area;
  const glm::vec3 edge = booth.colour({button.at, {button.size.x, 2}});
  return edge.r > 150 && edge.r > 3 * edge.g;
}

TEST(Window, AShiftIsBegunPlayedLostAndRetried) {
  Booth booth;
  const ui::Style style({});
  booth.start_server(rooted);
  booth.start_game();
  booth.await("BEGIN SHIFT", [&] { return shows_red_button(booth, ui::title_page(style, false)); });
  booth.keep_picture("title");
  booth.click(ui::title_page(style, false), Command::begin);
  booth.await(Screen::play);
  booth.await_game();
  const Entity start = booth.player();
  EXPECT_LT(glm::distance(start.position, {0, 0, 8}), 0.001F);
  EXPECT_EQ(start.yaw, 0);
  booth.await("a captured pointer", [&] { return !booth.display.pointer_is_free(); });

  booth.display.move_mouse({0, 300});
  booth.await("a look down", [&] { return booth.player().pitch < -0.65F; });
  booth.await("a lit floor", [&] { return brightness(booth.colour(middle)) > 45; });
  booth.display.tap({Key::f});
  booth.await("the light off", [&] { return !booth.player().light; });
  booth.await("a dark floor", [&] { return brightness(booth.colour(middle)) < 30; });
  booth.display.move_mouse({0, -300});
  booth.display.tap({Key::f, Key::f, Key::f});
  booth.await("the light on", [&] { return booth.player().light; });

  booth.walk_to({8, 8}, 0, [&] { return booth.tapes() == 1; });
  booth.keep_picture("first-tape");
  booth.walk_to({3, -3}, 1.5F);
  while (booth.view().phase == Phase::playing) {
    booth.walk_to(flat(booth.entity(entity_kind::grinny).position), 1,
                  [&] { return booth.view().phase != Phase::playing; });
  }

  const ui::Page ending = ui::signal_lost_page(style, all_offers);
  booth.await(Screen::signal_lost);
  booth.await("RETRY", [&] { return shows_red_button(booth, ending); });
  booth.await("static", [&] { return brightness(booth.colour({{0, 0}, {640, 90}})) > 40; });
  booth.keep_picture("signal-lost");
  booth.await("a free pointer", [&] { return booth.display.pointer_is_free(); });
  booth.click_until(ending, Command::retry, Screen::play);
  booth.await("the second take", [&] { return booth.view().take == 1; });
  booth.let_pass(Ticks(30));
  EXPECT_EQ(booth.tapes(), 0U);
  EXPECT_LT(glm::distance(booth.player().position, start.position), 0.001F);
  EXPECT_EQ(booth.player().yaw, start.yaw);
}

TEST(Window, AWholeEscapeIsRecordedAndItsTapeWatched) {
  Booth booth;
  booth.start_server(long_grace);
  booth.begin_shift({"--record", booth.home.path("won.nstape")});
  const auto collect = [&](glm::vec2 tape) {
    const std::uint32_t before = booth.tapes();
    booth.walk_to(tape, 0, [&] { return booth.tapes() > before; });
    booth.keep_picture("escape-" + std::to_string(before + 1));
  };
  for (const glm::vec2 tape :
       {glm::vec2(8, 8), {9, -10}, {2, -14}, {-9.5, -12}, {-10, 2}, {-5, 6.5}}) {
    collect(tape);
  }
  booth.walk_to({-1, 10}, 1.5F);
  booth.turn_to(pi);
  booth.keep_picture("escape-door");
  booth.walk_to({0, 15.7}, 0, [&] { return booth.view().phase == Phase::won; });
  booth.await(Screen::escaped);
  booth.await("the recording", [&] { return !booth.home.read("won.nstape").empty(); });
  const ui::Page ending = ui::escaped_page(ui::Style({}), all_offers);
  booth.await("RETRY", [&] { return shows_red_button(booth, ending); });
  booth.keep_picture("escaped");

  booth.click_until(ending, Command::watch_tape, Screen::watching);
  booth.keep_picture("watching");
  const std::filesystem::directory_iterator shelf(booth.home.path("nightshift/tapes"));
  EXPECT_EQ(shelf->path().extension(), ".nstape");
  EXPECT_EQ(booth.home.read("nightshift/tapes/" + shelf->path().filename().string()),
            booth.home.read("won.nstape"));
  const Playback tape = Playback::from_file(shelf->path());
  EXPECT_EQ(tape.length(), booth.view().tick);
  EXPECT_EQ(tape.damage(), "");

  booth.display.tap({Key::escape});
  booth.await(Screen::pause);
  booth.click(ui::pause_page(ui::Style({}), ui::Interrupted::tape), Command::eject_tape);
  booth.await(Screen::escaped);
}

TEST(Window, AGameThatIsQuitHalfwayIsStillRecorded) {
  Booth booth;
  booth.start_server(long_grace);
  booth.begin_shift({"--record", booth.home.path("half.nstape")});
  booth.let_pass(Ticks(30));
  const Ticks played = booth.view().tick;
  booth.display.tap({Key::escape, Key::up, Key::enter, Key::down, Key::enter});
  EXPECT_EQ(booth.game->wait(patience), 0);
  EXPECT_EQ(booth.errors(), "");
  EXPECT_GE(Playback::from_file(booth.home.path("half.nstape")).length(), played);
}

TEST(Window, SwitchingAwayWithAKeyHeldPausesAndLeavesNothingStuck) {
  Booth booth;
  booth.start_server(long_grace);
  booth.begin_shift();
  booth.turn_to(pi);
  booth.display.hold(Key::w);
  booth.await("walking", [&] { return booth.player().position.z > 8.5F; });
  booth.display.focus_elsewhere();
  booth.await("the pause", [&] { return booth.view().screen == screen_kind::paused; });
  booth.await(Screen::pause);
  booth.keep_picture("paused");
  const float yaw = booth.player().yaw;
  booth.display.release(Key::w);
  booth.display.move_mouse({200, 0});
  booth.display.focus_game();
  booth.display.move_mouse({-50, 0});
  booth.display.tap({Key::down, Key::enter});
  booth.await(Screen::options);
  EXPECT_TRUE(booth.display.pointer_is_free());

  booth.display.tap({Key::escape, Key::escape});
  booth.await(Screen::play);
  // Were W stuck, it would cancel this.
  const float z = booth.player().position.z;
  booth.display.hold(Key::down);
  booth.await("walking back", [&] { return booth.player().position.z < z - 1; });
  EXPECT_NEAR(wrap_angle(booth.player().yaw - yaw), 0, 0.001F);
}

TEST(Window, KeysKeepTheirPlacesOnOtherLayouts) {
  Booth booth;
  booth.display.set_layout("fr");
  booth.start_server(long_grace);
  booth.begin_shift();
  booth.display.tap({Key::w});
  booth.await("a step forward", [&] { return booth.player().position.z < 7.999F; });
  booth.display.set_layout("ru");
  booth.display.tap({Key::d, Key::f});
  booth.await("a step right", [&] { return booth.player().position.x > 0.001F; });
  booth.await("the light off", [&] { return !booth.player().light; });
}

TEST(Window, AMouseButtonCanWorkTheFlashlight) {
  Booth booth;
  booth.home.write("nightshift/settings.toml", "[keys]\nflashlight = ['MouseRight']");
  booth.start_server(long_grace);
  booth.begin_shift();
  booth.await("a captured pointer", [&] { return !booth.display.pointer_is_free(); });
  booth.display.right_click();
  booth.await("the light off", [&] { return !booth.player().light; });
}

TEST(Window, TheSameTravelGivesTheSameTurnRawOrNot) {
  for (const char* raw : {"raw_mouse=true", "raw_mouse=false"}) {
    Booth booth;
    booth.start_server(long_grace);
    booth.begin_shift({"--set", raw});
    for (int push = 1; push <= 2; ++push) {
      for (int part = 0; part < 10; ++part) booth.display.move_mouse({-15, 0});
      const float expected = 150 * static_cast<float>(push) * ui::radians_per_mouse_count;
      booth.await("the turn", [&] { return booth.player().yaw > expected - 0.002F; });
      booth.let_pass(Ticks(20));
      EXPECT_NEAR(booth.player().yaw, expected, 0.002F) << raw;
    }
  }
}

TEST(Window, ASpectatorWaitsWatchesAndWaitsAgain) {
  Booth booth;
  booth.start_server(long_grace);
  booth.start_game({"--spectate"});
  booth.await(Screen::waiting);
  booth.keep_picture("waiting");

  // A player who stares at the lit floor.
  std::optional<LiveGame> player(Invitation{.server = parse_address(booth.address())});
  const auto await_playing = [&](const std::string& what, bool light, const auto& done) {
    booth.await(what, [&] {
      player->update(0.05, {.pitch = -0.66F, .light = light});
      return done();
    });
  };
  await_playing("their beam", true, [&] { return brightness(booth.colour(middle)) > 45; });
  await_playing("their dark", false, [&] { return brightness(booth.colour(middle)) < 30; });
  EXPECT_EQ(booth.display.title(), ui::window_title(Screen::watching));
  EXPECT_TRUE(booth.display.pointer_is_free());
  booth.display.tap({Key::digit_4});
  await_playing("the free camera", true, [&] { return !booth.display.pointer_is_free(); });
  booth.keep_picture("spectating");
  player.reset();
  booth.await(Screen::waiting);
}

}  // namespace
}  // namespace nightshift
