// What keys, clicks and sticks do on each screen.
#include <gmock/gmock.h>

#include "client/ui/options_layout.hpp"
#include "tests/client/ui/ui_driver.hpp"

namespace nightshift::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(FirstRun, IsStillAndSilentThroughTheOptionsUntilTheNoticeIsAccepted) {
  Desk desk(Source::tape, true);
  EXPECT_EQ(desk.click("OPTIONS").sound, std::nullopt);
  EXPECT_EQ(desk.click("NO FLASHING").sound, std::nullopt);
  EXPECT_TRUE(desk.settings.comfort.no_flash);
  desk.tap({Key::escape, Key::escape});
  EXPECT_TRUE(desk.interface.is_still());
  EXPECT_EQ(desk.interface.tape_speed(), 0);
  EXPECT_EQ(desk.click("CONTINUE").command, Command::accept_notice);
  EXPECT_FALSE(desk.interface.is_still());
  EXPECT_EQ(desk.interface.tape_speed(), 1);
}

TEST(Title, BeginsByClickEnterOrGamepadButNotByAClickElsewhere) {
  Desk desk;
  EXPECT_EQ(desk.click("BEGIN SHIFT").command, Command::begin);
  EXPECT_EQ(desk.tap({Key::enter}).command, Command::begin);
  EXPECT_EQ(desk.tap({Key::pad_a}).command, Command::begin);
  EXPECT_EQ(desk.click("NIGHT SHIFT").command, Command::none);
  EXPECT_EQ(desk.tap({Key::up, Key::enter}).command, Command::quit);
}

TEST(Menus, FollowThePointerAndTheStick) {
  Desk desk;
  desk.devices.pointer = desk.label("QUIT").at;
  desk.devices.pointer_moved = true;
  EXPECT_EQ(desk.frame().sound, MenuSound::move);
  desk.devices.move_stick = {0, -1};
  desk.frame();
  desk.frame();
  desk.tap({Key::pad_a});
  EXPECT_EQ(desk.screen(), Screen::options);
}

TEST(Menus, IgnoreAGamepadThatIsSwitchedOff) {
  Desk desk;
  desk.settings.gamepad = false;
  EXPECT_EQ(desk.tap({Key::pad_a}).command, Command::none);
  desk.show(Source::playing);
  desk.devices.move_stick = {0, -1};
  desk.frame();
  EXPECT_EQ(desk.input().forward, 0);
}

TEST(Problem, IsShownAndLeadsToTheMenu) {
  Desk desk(Source::playing);
  desk.situation.detail = "The server speaks version 9, and this game version 1.";
  desk.show(Source::failed);
  EXPECT_THAT(desk.text(), HasSubstr(desk.situation.detail));
  EXPECT_FALSE(desk.interface.wants_pointer());
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

void answer_pause(Desk& desk, bool paused) {
  desk.moment.view.screen = paused ? "paused" : "";
  desk.moment.view.interactions = {{paused ? "resume" : "pause"}};
}

TEST(Pause, IsAskedForOnceAndFreesThePointer) {
  Desk desk(Source::playing);
  EXPECT_TRUE(desk.interface.wants_pointer());
  EXPECT_EQ(desk.tap({Key::escape}).interaction.kind, "pause");
  EXPECT_EQ(desk.frame().interaction.kind, "");
  EXPECT_FALSE(desk.interface.wants_pointer());
  answer_pause(desk, true);
  EXPECT_EQ(desk.frame().interaction.kind, "");
  EXPECT_THAT(desk.lines(), Contains("PAUSED"));
  EXPECT_EQ(desk.click("RESUME").interaction.kind, "resume");
  EXPECT_EQ(desk.screen(), Screen::play);
}

TEST(Pause, EndsIfTheMenuClosedBeforeTheServerAnswered) {
  Desk desk(Source::playing);
  desk.tap({Key::escape});
  desk.tap({Key::escape});
  answer_pause(desk, true);
  EXPECT_EQ(desk.frame().interaction.kind, "resume");
  EXPECT_EQ(desk.screen(), Screen::play);
}

TEST(Pause, ByTheServerOpensTheMenu) {
  Desk desk(Source::playing);
  answer_pause(desk, true);
  EXPECT_EQ(desk.frame().interaction.kind, "");
  EXPECT_EQ(desk.screen(), Screen::pause);
}

TEST(Pause, IsNotAskedForInCompanyButTheMenuOpens) {
  Desk desk(Source::playing);
  desk.moment.view.interactions.clear();
  desk.devices.set(Key::w, true);
  EXPECT_EQ(desk.tap({Key::pad_start}).interaction.kind, "");
  EXPECT_THAT(desk.text(), HasSubstr("The game goes on"));
  EXPECT_EQ(desk.input().forward, 0);
}

TEST(Pause, FollowsALossOfFocusAndOutlastsIt) {
  Desk desk(Source::playing);
  desk.devices.focused = false;
  desk.devices.travel = {500, 0};
  EXPECT_EQ(desk.frame().interaction.kind, "pause");
  EXPECT_EQ(desk.tap({Key::up, Key::enter}).command, Command::none);
  desk.devices.focused = true;
  desk.frame();
  EXPECT_EQ(desk.screen(), Screen::pause);
  EXPECT_EQ(desk.input().yaw, 0);
}

TEST(Endings, OfferRetryTheTapeAndTheMenuButNotToAKeyFromTheChase) {
  Desk desk(Source::playing);
  desk.moment.view.screen = "escaped";
  desk.moment.view.interactions = {{"retry"}};
  EXPECT_EQ(desk.tap({Key::pad_a}).interaction.kind, "");
  desk.end(Phase::won);
  EXPECT_EQ(desk.click("RETRY").interaction.kind, "retry");
  EXPECT_EQ(desk.click("WATCH THE TAPE").command, Command::watch_tape);
  EXPECT_EQ(desk.click("MAIN MENU").command, Command::leave);
}

TEST(World, NeverGetsAKeyThatWorkedAScreen) {
  Desk desk(Source::playing);
  desk.tap({Key::escape, Key::f});
  desk.devices.set(Key::down, true);
  desk.devices.set(Key::up, true);
  desk.devices.set(Key::pad_a, true);  // RESUME, and also the flashlight's button
  desk.frame();
  desk.devices.set(Key::down, false);
  desk.frame();
  ASSERT_EQ(desk.screen(), Screen::play);
  EXPECT_EQ(desk.input(), Input());

  desk.devices.set(Key::up, false);
  desk.devices.set(Key::up, true);
  desk.frame();
  desk.frame(1);
  desk.frame();
  EXPECT_EQ(desk.input().forward, 1);
}

TEST(Controls, LettersArrowsAndTheStickAllMove) {
  for (const auto& [forward, right] : {std::pair{Key::w, Key::d}, {Key::up, Key::right}}) {
    Desk desk(Source::playing);
    desk.devices.set(forward, true);
    desk.devices.set(right, true);
    desk.frame();
    EXPECT_EQ(desk.input(), (Input{.forward = 1, .strafe = 1}));
  }
  Desk desk(Source::playing);
  desk.devices.move_stick = {-0.5F, 0.25F};
  desk.frame();
  EXPECT_EQ(desk.input(), (Input{.forward = -0.25F, .strafe = -0.5F}));
}

TEST(Controls, ATapWithinOneFrameLastsForATick) {
  Desk desk(Source::playing);
  desk.tap({Key::s, Key::f});
  desk.frame(0.001);
  EXPECT_EQ(desk.input(), (Input{.forward = -1, .light = false}));
  desk.frame(0.1);
  desk.frame();
  EXPECT_EQ(desk.input().forward, 0);
}

TEST(Controls, TheSameTravelGivesTheSameTurnAtAnyFrameRate) {
  for (const int rate : {20, 60, 240}) {
    Desk desk(Source::playing);
    for (int frame = 0; frame < rate; ++frame) {
      desk.devices.travel = glm::vec2(480, -240) / static_cast<float>(rate);
      desk.frame(1.0 / rate);
    }
    EXPECT_NEAR(desk.input().yaw, -480 * radians_per_mouse_count, 1e-4);
    EXPECT_NEAR(desk.input().pitch, 240 * radians_per_mouse_count, 1e-4);
  }
}

TEST(Controls, ObeySensitivityInversionAndTheLimitOfTheNeck) {
  Desk desk(Source::playing);
  desk.settings.mouse_sensitivity = 2;
  desk.settings.invert_look = true;
  desk.devices.travel = {-100, 5000};
  desk.frame();
  EXPECT_NEAR(desk.input().yaw, 200 * radians_per_mouse_count, 1e-5);
  EXPECT_EQ(desk.input().pitch, max_pitch);
}

TEST(Controls, KeysAndTheStickTurnAtTheTurnSpeed) {
  Desk desk(Source::playing);
  desk.settings.turn_speed = 90;
  desk.devices.set(Key::j, true);
  desk.frame(0.5);
  EXPECT_NEAR(desk.input().yaw, pi / 4, 1e-5);
  desk.devices.set(Key::j, false);
  desk.devices.look_stick = {1, 0};
  desk.frame(1);
  EXPECT_NEAR(desk.input().yaw, -pi / 4, 1e-5);
}

TEST(Controls, DoNothingOnceCaughtAndStartAfreshOnARetry) {
  Desk desk(Source::playing);
  desk.tap({Key::f});
  desk.player().state = "caught";
  desk.devices.travel = {100, 100};
  desk.tap({Key::f, Key::w});
  EXPECT_EQ(desk.input(), Input{.light = false});
  desk.player().yaw = 2;
  desk.moment.cut = true;
  desk.frame();
  EXPECT_EQ(desk.input(), (Input{.yaw = 2, .light = true}));
}

TEST(Options, EveryOneCanBeChangedByKeyboardByGamepadAndByMouse) {
  for (const Option& option : all_options()) {
    const auto topic = static_cast<std::size_t>(option.topic);
    const auto row = static_cast<std::size_t>(&option - options_of(option.topic).front());
    const bool at_top = option.field.get({}) == option.range.high;
    const auto expect_only_it_changed = [&](const Desk& desk) {
      for (const Option& other : all_options()) {
        EXPECT_EQ(other.field.get(desk.settings) != other.field.get({}), &other == &option)
            << option.name << " and " << other.name;
      }
    };
    for (const auto& [next_page, down, change] :
         {std::array{Key::tab, Key::down, at_top ? Key::left : Key::right},
          std::array{Key::pad_rb, Key::pad_down, at_top ? Key::pad_left : Key::pad_right}}) {
      Desk desk;
      desk.tap({down, down, down, down, down, Key::enter});
      for (std::size_t i = 0; i < topic; ++i) desk.tap({next_page});
      for (std::size_t i = 0; i < row; ++i) desk.tap({down});
      desk.tap({change});
      expect_only_it_changed(desk);
    }
    Desk desk;
    desk.click("OPTIONS");
    desk.click(capitals(topic_names[topic]));
    desk.click(OptionsLayout(Style(desk.settings)).slider(row).middle());
    expect_only_it_changed(desk);
    desk.click("DEFAULTS");
    expect_only_it_changed(desk);
    desk.click("RESET THEM");
    EXPECT_EQ(desk.settings, Settings());
  }
}

TEST(Options, ASliderFollowsADragAndAHeldKeyToItsEnd) {
  Desk desk;
  desk.click("OPTIONS");
  desk.click("PICTURE");
  desk.devices.clicked_at = OptionsLayout(Style(desk.settings)).slider(1).middle();
  desk.devices.set(Key::mouse_left, true);
  desk.frame();
  desk.devices.pointer = {2000, 0};
  desk.devices.pointer_moved = true;
  desk.frame();
  EXPECT_EQ(desk.settings.comfort.fov_degrees, 110);

  desk.devices.set(Key::left, true);
  for (int frame = 0; frame < 10; ++frame) desk.frame();
  EXPECT_EQ(desk.settings.comfort.fov_degrees, 109);
  for (int frame = 0; frame < 600; ++frame) desk.frame();
  EXPECT_EQ(desk.settings.comfort.fov_degrees, 60);
}

TEST(Options, TheCalibrationPictureFollowsTheBrightness) {
  Desk desk;
  desk.click("OPTIONS");
  desk.click("PICTURE");
  const float before = desk.overlay().plates.back().colour.r;
  desk.tap({Key::right});
  EXPECT_GT(desk.overlay().plates.back().colour.r, before);
}

TEST(Options, RebindingSwapsATakenKeyAndCanBeCancelledOrCleared) {
  Desk desk;
  desk.click("OPTIONS");
  desk.click("KEYS");
  desk.click("F");
  EXPECT_THAT(desk.lines(), Contains("PRESS A KEY"));
  desk.tap({Key::e});
  EXPECT_EQ(desk.settings.bindings.first_key(Action::flashlight), Key::e);
  EXPECT_EQ(desk.settings.bindings.first_key(Action::use), Key::f);

  desk.tap({Key::enter, Key::escape});
  EXPECT_EQ(desk.screen(), Screen::options);
  desk.tap({Key::right, Key::enter, Key::backspace});
  EXPECT_EQ(desk.settings.bindings.keys(Action::flashlight), (KeyPair{Key::e, Key::none}));

  desk.tap({Key::escape});
  desk.show(Source::playing);
  desk.tap({Key::e});
  EXPECT_FALSE(desk.input().light);
}

TEST(Tape, PausesSeeksAndChangesSpeed) {
  Desk desk(Source::tape);
  desk.moment.view.tick = Ticks(400);
  EXPECT_EQ(desk.tap({Key::right, Key::right}).seek, Ticks(1000));
  EXPECT_EQ(desk.tap({Key::left, Key::left}).seek, Ticks(0));
  EXPECT_EQ(desk.tap({Key::end}).seek, Ticks(1200));
  EXPECT_EQ(desk.click(glm::vec2(320, desk.label("00:00:20").at.y)).seek, Ticks(600));
  desk.tap({Key::up, Key::up});
  EXPECT_EQ(desk.interface.tape_speed(), 4);
  EXPECT_THAT(desk.lines(), Contains("▶▶ x4"));
  EXPECT_EQ(desk.tap({Key::period}).seek, Ticks(401));
  EXPECT_EQ(desk.interface.tape_speed(), 0);
  desk.tap({Key::space});
  EXPECT_EQ(desk.interface.tape_speed(), 4);

  desk.moment.view.tick = Ticks(1200);
  EXPECT_THAT(desk.lines(), Contains("■ STOP"));
  EXPECT_EQ(desk.tap({Key::space}).seek, Ticks(0));
  desk.tap({Key::escape});
  EXPECT_EQ(desk.interface.tape_speed(), 0);
  EXPECT_EQ(desk.click("EJECT").command, Command::eject_tape);
}

TEST(Tape, ShowsItsDamage) {
  Desk desk(Source::tape);
  desk.situation.detail = "The tape is cut short at tick 1200.";
  EXPECT_THAT(desk.text(), HasSubstr(desk.situation.detail));
}

TEST(Spectator, SwitchesCameraAndPlayerButCannotSeek) {
  Desk desk(Source::spectating);
  desk.moment.view.entities.push_back({.id = EntityId{9}, .kind = "player"});
  EXPECT_EQ(desk.tap({Key::tab, Key::right}).seek, std::nullopt);
  EXPECT_EQ(desk.interface.viewpoint().follow, EntityId{9});
  desk.moment.view.entities.pop_back();
  desk.tap({Key::c});
  EXPECT_EQ(desk.interface.viewpoint().follow, EntityId::none);
  EXPECT_EQ(desk.interface.viewpoint().mode, CameraMode::grinny);
  EXPECT_THAT(desk.lines(), Contains("CAM: GRINNY"));
}

TEST(Spectator, FliesFromJustBehindWhereThePictureWas) {
  Desk desk(Source::spectating);
  desk.scene.camera = {.eye = {3, 2, 1}, .yaw = pi / 2};
  desk.frame();
  desk.tap({Key::digit_4});
  EXPECT_TRUE(desk.interface.wants_pointer());
  desk.devices.set(Key::w, true);
  desk.frame(1);
  EXPECT_LT(glm::distance(desk.interface.viewpoint().free.eye, {-1, 2.5, 1}), 1e-4);
}

}  // namespace
}  // namespace nightshift::ui
