// Tests what keys, clicks and sticks do on each screen.
#include <gmock/gmock.h>

#include "tests/client/ui/ui_driver.hpp"
#include "tests/client/ui/widget_area.hpp"

namespace nightshift::ui::THIS_FILE {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(FirstRun, IsStillAndSilentThroughTheOptionsUntilTheNoticeIsAccepted) {
  UiDriver driver(Source::tape, true);
  EXPECT_EQ(driver.click("OPTIONS").sound, std::nullopt);
  EXPECT_EQ(driver.click("NO FLASHING").sound, std::nullopt);
  EXPECT_TRUE(driver.settings.comfort.no_flash);
  driver.tap({platform::Key::escape, platform::Key::escape});
  EXPECT_TRUE(driver.interface.is_still());
  EXPECT_EQ(driver.interface.tape_speed(), 0);
  EXPECT_EQ(driver.click("CONTINUE").command, Command::accept_notice);
  EXPECT_FALSE(driver.interface.is_still());
  EXPECT_EQ(driver.interface.tape_speed(), 1);
}

TEST(Title, BeginsByClickEnterOrGamepadButNotByAClickElsewhere) {
  UiDriver driver;
  EXPECT_EQ(driver.click("BEGIN SHIFT").command, Command::begin);
  EXPECT_EQ(driver.tap({platform::Key::enter}).command, Command::begin);
  EXPECT_EQ(driver.tap({platform::Key::pad_a}).command, Command::begin);
  EXPECT_EQ(driver.click("NIGHT SHIFT").command, Command::none);
  EXPECT_EQ(driver.tap({platform::Key::up, platform::Key::enter}).command, Command::quit);
}

TEST(Menus, FollowThePointerAndTheStick) {
  UiDriver driver;
  driver.devices.pointer = driver.label("QUIT").at;
  driver.devices.pointer_moved = true;
  EXPECT_EQ(driver.frame().sound, audio::MenuSound::move);
  driver.devices.move_stick = {-1, 0};
  driver.frame();
  driver.frame();
  driver.tap({platform::Key::pad_a});
  EXPECT_EQ(driver.screen(), Screen::options);
}

TEST(Menus, AnArrowGoesToTheNearestWidgetThatWayAndWrapsRoundAtTheEdge) {
  using enum platform::Key;
  const auto chosen_after = [](std::initializer_list<platform::Key> keys) {
    UiDriver driver;
    driver.tap(keys);
    return driver.tap({enter});
  };
  EXPECT_EQ(chosen_after({down, down, right, right}).command, Command::quit);
  EXPECT_EQ(chosen_after({down, down, down}).mode, "classic");
  EXPECT_EQ(chosen_after({right}).mode, "overtime");
  EXPECT_EQ(chosen_after({left}).command, Command::quit);
}

TEST(Menus, IgnoreAGamepadThatIsSwitchedOff) {
  UiDriver driver;
  driver.settings.gamepad = false;
  EXPECT_EQ(driver.tap({platform::Key::pad_a}).command, Command::none);
  driver.show(Source::playing);
  driver.devices.move_stick = {0, -1};
  driver.frame();
  EXPECT_EQ(driver.input().forward, 0);
}

TEST(Problem, IsShownAndLeadsToTheMenu) {
  UiDriver driver(Source::playing);
  driver.context.detail = "The server speaks version 9, and this game version 1.";
  driver.show(Source::failed);
  EXPECT_THAT(driver.text(), HasSubstr(driver.context.detail));
  EXPECT_FALSE(driver.interface.wants_pointer());
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

void answer_pause(UiDriver& driver, bool paused) {
  driver.frame_state.view.screen = paused ? "paused" : "";
  driver.frame_state.view.interactions = {{paused ? "resume" : "pause"}};
}

TEST(Pause, IsAskedForOnceAndFreesThePointer) {
  UiDriver driver(Source::playing);
  EXPECT_TRUE(driver.interface.wants_pointer());
  EXPECT_EQ(driver.tap({platform::Key::escape}).interaction.kind, "pause");
  EXPECT_EQ(driver.frame().interaction.kind, "");
  EXPECT_FALSE(driver.interface.wants_pointer());
  answer_pause(driver, true);
  EXPECT_EQ(driver.frame().interaction.kind, "");
  EXPECT_THAT(driver.lines(), Contains("PAUSED"));
  EXPECT_EQ(driver.click("RESUME").interaction.kind, "resume");
  EXPECT_EQ(driver.screen(), Screen::play);
}

TEST(Pause, EndsIfTheMenuClosedBeforeTheServerAnswered) {
  UiDriver driver(Source::playing);
  driver.tap({platform::Key::escape});
  driver.tap({platform::Key::escape});
  answer_pause(driver, true);
  EXPECT_EQ(driver.frame().interaction.kind, "resume");
  EXPECT_EQ(driver.screen(), Screen::play);
}

TEST(Pause, ByTheServerOpensTheMenu) {
  UiDriver driver(Source::playing);
  answer_pause(driver, true);
  EXPECT_EQ(driver.frame().interaction.kind, "");
  EXPECT_EQ(driver.screen(), Screen::pause);
}

TEST(Pause, IsNotAskedForInCompanyButTheMenuOpens) {
  UiDriver driver(Source::playing);
  driver.frame_state.view.interactions.clear();
  driver.devices.set(platform::Key::w, true);
  EXPECT_EQ(driver.tap({platform::Key::pad_start}).interaction.kind, "");
  EXPECT_THAT(driver.text(), HasSubstr("The game goes on"));
  EXPECT_EQ(driver.input().forward, 0);
}

TEST(Pause, FollowsALossOfFocusAndOutlastsIt) {
  UiDriver driver(Source::playing);
  driver.devices.focused = false;
  driver.devices.travel = {500, 0};
  EXPECT_EQ(driver.frame().interaction.kind, "pause");
  EXPECT_EQ(driver.tap({platform::Key::up, platform::Key::enter}).command, Command::none);
  driver.devices.focused = true;
  driver.frame();
  EXPECT_EQ(driver.screen(), Screen::pause);
  EXPECT_EQ(driver.input().yaw, 0);
}

TEST(Endings, OfferRetryTheTapeAndTheMenuButNotToAKeyFromTheChase) {
  UiDriver driver(Source::playing);
  driver.frame_state.view.screen = "escaped";
  driver.frame_state.view.interactions = {{"retry"}};
  EXPECT_EQ(driver.tap({platform::Key::pad_a}).interaction.kind, "");
  driver.end(Phase::won);
  EXPECT_EQ(driver.click("PLAY AGAIN").interaction.kind, "retry");
  EXPECT_EQ(driver.click("WATCH REPLAY").command, Command::watch_tape);
  EXPECT_EQ(driver.click("MAIN MENU").command, Command::leave);
}

TEST(World, NeverGetsAKeyThatWorkedAScreen) {
  UiDriver driver(Source::playing);
  driver.tap({platform::Key::escape, platform::Key::f});
  driver.devices.set(platform::Key::down, true);
  driver.devices.set(platform::Key::up, true);
  driver.devices.set(platform::Key::pad_a, true);  // RESUME, and also the flashlight's button
  driver.frame();
  driver.devices.set(platform::Key::down, false);
  driver.frame();
  ASSERT_EQ(driver.screen(), Screen::play);
  EXPECT_EQ(driver.input(), Input());

  driver.devices.set(platform::Key::up, false);
  driver.devices.set(platform::Key::up, true);
  driver.frame();
  driver.frame(1);
  driver.frame();
  EXPECT_EQ(driver.input().forward, 1);
}

TEST(Controls, LettersArrowsAndTheStickAllMove) {
  for (const auto& [forward, right] :
       {std::pair{platform::Key::w, platform::Key::d}, {platform::Key::up, platform::Key::right}}) {
    UiDriver driver(Source::playing);
    driver.devices.set(forward, true);
    driver.devices.set(right, true);
    driver.frame();
    EXPECT_EQ(driver.input(), (Input{.forward = 1, .strafe = 1}));
  }
  UiDriver driver(Source::playing);
  driver.devices.move_stick = {-0.5F, 0.25F};
  driver.frame();
  EXPECT_EQ(driver.input(), (Input{.forward = -0.25F, .strafe = -0.5F}));
}

TEST(Controls, ATapWithinOneFrameLastsForATick) {
  UiDriver driver(Source::playing);
  driver.tap({platform::Key::s, platform::Key::f});
  driver.frame(0.001);
  EXPECT_EQ(driver.input(), (Input{.forward = -1, .light = false}));
  driver.frame(0.1);
  driver.frame();
  EXPECT_EQ(driver.input().forward, 0);
}

TEST(Controls, TheSameTravelGivesTheSameTurnAtAnyFrameRate) {
  for (const int rate : {20, 60, 240}) {
    UiDriver driver(Source::playing);
    for (int frame = 0; frame < rate; ++frame) {
      driver.devices.travel = glm::vec2(480, -240) / static_cast<float>(rate);
      driver.frame(1.0 / rate);
    }
    EXPECT_NEAR(driver.input().yaw, -480 * radians_per_mouse_count, 1e-4);
    EXPECT_NEAR(driver.input().pitch, 240 * radians_per_mouse_count, 1e-4);
  }
}

TEST(Controls, ObeySensitivityInversionAndTheLimitOfTheNeck) {
  UiDriver driver(Source::playing);
  driver.settings.mouse_sensitivity = 2;
  driver.settings.invert_look = true;
  driver.devices.travel = {-100, 5000};
  driver.frame();
  EXPECT_NEAR(driver.input().yaw, 200 * radians_per_mouse_count, 1e-5);
  EXPECT_EQ(driver.input().pitch, max_pitch);
}

TEST(Controls, KeysAndTheStickTurnAtTheTurnSpeed) {
  UiDriver driver(Source::playing);
  driver.settings.turn_speed = 90;
  driver.devices.set(platform::Key::j, true);
  driver.frame(0.5);
  EXPECT_NEAR(driver.input().yaw, pi / 4, 1e-5);
  driver.devices.set(platform::Key::j, false);
  driver.devices.look_stick = {1, 0};
  driver.frame(1);
  EXPECT_NEAR(driver.input().yaw, -pi / 4, 1e-5);
}

TEST(Controls, DoNothingOnceCaughtAndStartAfreshOnARetry) {
  UiDriver driver(Source::playing);
  driver.tap({platform::Key::f});
  driver.player().state = "caught";
  driver.devices.travel = {100, 100};
  driver.tap({platform::Key::f, platform::Key::w});
  EXPECT_EQ(driver.input(), Input{.light = false});
  driver.player().yaw = 2;
  driver.frame_state.cut = true;
  driver.frame();
  EXPECT_EQ(driver.input(), (Input{.yaw = 2, .light = true}));
}

glm::vec2 middle_of_value(const Option& option) {
  return area_of(first_page_of(OptionsMenu(option.topic)), option.label).middle() +
         glm::vec2(90, 0);
}

TEST(Options, EveryOneCanBeChangedByKeyboardByGamepadAndByMouse) {
  for (const Option& option : all_options()) {
    const auto topic = static_cast<std::size_t>(option.topic);
    const auto row = static_cast<std::size_t>(&option - options_of(option.topic).front());
    const bool at_top = option.field.get({}) == option.range.high;
    const auto expect_only_it_changed = [&](const UiDriver& driver) {
      for (const Option& other : all_options()) {
        EXPECT_EQ(other.field.get(driver.settings) != other.field.get({}), &other == &option)
            << option.name << " and " << other.name;
      }
    };
    for (const auto& [next_page, down, change] :
         {std::array{platform::Key::tab, platform::Key::down,
                     at_top ? platform::Key::left : platform::Key::right},
          std::array{platform::Key::pad_rb, platform::Key::pad_down,
                     at_top ? platform::Key::pad_left : platform::Key::pad_right}}) {
      UiDriver driver;
      driver.tap({down, down, platform::Key::right, platform::Key::enter});
      for (std::size_t i = 0; i < topic; ++i) driver.tap({next_page});
      for (std::size_t i = 0; i < row; ++i) driver.tap({down});
      driver.tap({change});
      expect_only_it_changed(driver);
    }
    UiDriver driver;
    driver.click("OPTIONS");
    driver.click(capitals(topic_names[topic]));
    driver.click(middle_of_value(option));
    expect_only_it_changed(driver);
    driver.click("DEFAULTS");
    expect_only_it_changed(driver);
    driver.click("RESET THEM");
    EXPECT_EQ(driver.settings, Settings());
  }
}

TEST(Options, EnterOnTheTabsTurnsThePageButAClickOnTheOpenTabDoesNot) {
  UiDriver driver;
  driver.click("OPTIONS");
  driver.click("CONTROLS");
  EXPECT_THAT(driver.lines(), Contains("INVERT LOOK"));
  driver.tap({platform::Key::enter});
  EXPECT_THAT(driver.lines(), Contains("STEP LEFT"));
}

TEST(Options, ASliderFollowsADragAndAHeldKeyToItsEnd) {
  UiDriver driver;
  driver.click("OPTIONS");
  driver.click("PICTURE");
  driver.devices.clicked_at = middle_of_value(*options_of(Topic::picture)[1]);
  driver.devices.set(platform::Key::mouse_left, true);
  driver.frame();
  driver.devices.pointer = {2000, 0};
  driver.devices.pointer_moved = true;
  driver.frame();
  EXPECT_EQ(driver.settings.comfort.fov_degrees, 110);

  driver.devices.set(platform::Key::left, true);
  for (int frame = 0; frame < 10; ++frame) driver.frame();
  EXPECT_EQ(driver.settings.comfort.fov_degrees, 109);
  for (int frame = 0; frame < 600; ++frame) driver.frame();
  EXPECT_EQ(driver.settings.comfort.fov_degrees, 60);
}

TEST(Options, TheCalibrationPictureFollowsTheBrightness) {
  UiDriver driver;
  driver.click("OPTIONS");
  driver.click("PICTURE");
  const auto brightest_face = [&] {
    float brightest = 0;
    for (const scene::Plate& plate : driver.overlay().plates) {
      if (plate.colour.r == plate.colour.b) brightest = std::max(brightest, plate.colour.r);
    }
    return brightest;
  };
  const float before = brightest_face();
  driver.tap({platform::Key::right});
  EXPECT_GT(brightest_face(), before);
}

TEST(Options, RebindingSwapsATakenKeyAndCanBeCancelledOrCleared) {
  UiDriver driver;
  driver.click("OPTIONS");
  driver.click("KEYS");
  driver.click("F");
  EXPECT_THAT(driver.lines(), Contains("PRESS A KEY"));
  driver.tap({platform::Key::e});
  EXPECT_EQ(driver.settings.bindings.first_key(Action::flashlight), platform::Key::e);
  EXPECT_EQ(driver.settings.bindings.first_key(Action::use), platform::Key::f);

  driver.tap({platform::Key::enter, platform::Key::escape});
  EXPECT_EQ(driver.screen(), Screen::options);
  driver.tap({platform::Key::right, platform::Key::enter, platform::Key::backspace});
  EXPECT_EQ(driver.settings.bindings.keys(Action::flashlight),
            (KeyPair{platform::Key::e, platform::Key::none}));

  driver.tap({platform::Key::escape});
  driver.show(Source::playing);
  driver.tap({platform::Key::e});
  EXPECT_FALSE(driver.input().light);
}

TEST(Tape, PausesSeeksAndChangesSpeed) {
  UiDriver driver(Source::tape);
  driver.frame_state.view.tick = Ticks(400);
  EXPECT_EQ(driver.tap({platform::Key::right, platform::Key::right}).seek, Ticks(1000));
  EXPECT_EQ(driver.tap({platform::Key::left, platform::Key::left}).seek, Ticks(0));
  EXPECT_EQ(driver.tap({platform::Key::end}).seek, Ticks(1200));
  EXPECT_EQ(driver.click(glm::vec2(320, driver.label("00:00:20").at.y)).seek, Ticks(600));
  driver.tap({platform::Key::up, platform::Key::up});
  EXPECT_EQ(driver.interface.tape_speed(), 4);
  EXPECT_THAT(driver.lines(), Contains("▶▶ x4"));
  EXPECT_EQ(driver.tap({platform::Key::period}).seek, Ticks(401));
  EXPECT_EQ(driver.interface.tape_speed(), 0);
  driver.tap({platform::Key::space});
  EXPECT_EQ(driver.interface.tape_speed(), 4);

  driver.frame_state.view.tick = Ticks(1200);
  EXPECT_THAT(driver.lines(), Contains("■ STOP"));
  EXPECT_EQ(driver.tap({platform::Key::space}).seek, Ticks(0));
  driver.tap({platform::Key::escape});
  EXPECT_EQ(driver.interface.tape_speed(), 0);
  EXPECT_EQ(driver.click("EJECT").command, Command::eject_tape);
}

TEST(Tape, ShowsItsDamage) {
  UiDriver driver(Source::tape);
  driver.context.detail = "The tape is cut short at tick 1200.";
  EXPECT_THAT(driver.text(), HasSubstr(driver.context.detail));
}

TEST(Spectator, SwitchesCameraAndPlayerButCannotSeek) {
  UiDriver driver(Source::spectating);
  driver.frame_state.view.entities.push_back({.id = EntityId{9}, .kind = "player"});
  EXPECT_EQ(driver.tap({platform::Key::tab, platform::Key::right}).seek, std::nullopt);
  EXPECT_EQ(driver.interface.viewpoint().follow, EntityId{9});
  driver.frame_state.view.entities.pop_back();
  driver.tap({platform::Key::c});
  EXPECT_EQ(driver.interface.viewpoint().follow, EntityId::none);
  EXPECT_EQ(driver.interface.viewpoint().mode, scene::CameraMode::grinny);
  EXPECT_THAT(driver.lines(), Contains("CAM: GRINNY"));
}

TEST(Spectator, FliesFromJustBehindWhereThePictureWas) {
  UiDriver driver(Source::spectating);
  driver.scene.camera = {.eye = {3, 2, 1}, .yaw = pi / 2};
  driver.frame();
  driver.tap({platform::Key::digit_4});
  EXPECT_TRUE(driver.interface.wants_pointer());
  driver.devices.set(platform::Key::w, true);
  driver.frame(1);
  EXPECT_LT(glm::distance(driver.interface.viewpoint().free.eye, {-1, 2.5, 1}), 1e-4);
}

}  // namespace
}  // namespace nightshift::ui::THIS_FILE
