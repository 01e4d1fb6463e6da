#include <gtest/gtest.h>

#include "tests/client/scene/scene_driver.hpp"

namespace nightshift::THIS_FILE {
namespace {

TEST(Footfalls, SoundOfWhatIsUnderfoot) {
  const std::vector<std::pair<glm::vec3, audio::SoundId>> places{
      {{2.5F, 0, 0}, audio::shared_sound("step_tile")},
      {{-5, 0.3F, 8}, audio::shared_sound("step_carpet")},
      {{5, 0, 9}, audio::shared_sound("step_balls")}};
  for (const auto& [start, sound] : places) {
    SceneDriver game{.velocity = {0, 0, -4.5F}};
    game.player().position = start;
    game.run(0.7);
    EXPECT_EQ(game.count(sound), 2);
    EXPECT_EQ(game.count(audio::shared_sound("step_tile")) +
                  game.count(audio::shared_sound("step_carpet")) +
                  game.count(audio::shared_sound("step_balls")),
              2);
  }
}

TEST(Footfalls, LandAtTheBottomOfTheBobAndStopWithThePlayer) {
  SceneDriver game{.velocity = {0, 0, -4.5F}};
  game.run(0.5);
  game.cues.clear();
  float highest = 0;
  game.run(2, [&](const scene::Scene& scene) {
    highest = std::max(highest, scene.camera.eye.y);
    if (std::ranges::count(scene.cues, audio::shared_sound("step_tile"), &scene::Cue::kind) == 0)
      return;
    EXPECT_LT(scene.camera.eye.y, 1.58F);
  });
  EXPECT_GT(highest, 1.62F);
  EXPECT_EQ(game.count(audio::shared_sound("step_tile")), 6);
  game.velocity = {0, 0, 0};
  game.run(2);
  EXPECT_EQ(game.count(audio::shared_sound("step_tile")), 6);
}

TEST(Footfalls, HaveAPlaceUnlessTheyAreTheViewersOwn) {
  for (const scene::CameraMode mode : {scene::CameraMode::player, scene::CameraMode::free}) {
    SceneDriver game{.viewpoint = {.mode = mode}, .velocity = {0, 0, -4.5F}};
    game.run(1);
    ASSERT_NE(game.first(audio::shared_sound("step_tile")), nullptr);
    EXPECT_EQ(game.first(audio::shared_sound("step_tile"))->position.has_value(),
              mode == scene::CameraMode::free);
  }
}

TEST(Footfalls, OfGrinnyComeFromItsFeetOnThePlatform) {
  SceneDriver game;
  game.grinny().position = {-5, 0.3F, 3};
  game.run(1.2, [&](const scene::Scene& /*scene*/) { game.grinny().position.z += 3.6F / 60; });
  EXPECT_GE(game.count(audio::shared_sound("grinny_step")), 3);
  for (const scene::Cue& cue : game.cues) {
    if (cue.kind != audio::shared_sound("grinny_step")) continue;
    EXPECT_NEAR(cue.position.value().x, -5, 0.2F);
    EXPECT_FLOAT_EQ(cue.position.value().y, 0.3F);
  }
}

TEST(Cues, SoundOnceForEachEventFromWhereItHappened) {
  const std::vector<std::pair<std::string_view, audio::SoundId>> sounds{
      {event_kind::tape_collected, audio::shared_sound("tape_collected")},
      {event_kind::exit_opened, audio::shared_sound("exit_opened")},
      {event_kind::grinny_woke, audio::shared_sound("grinny_laugh")},
      {event_kind::whisper, audio::shared_sound("whisper")},
      {event_kind::flicker_warning, audio::shared_sound("beam_warning")},
      {event_kind::caught, audio::shared_sound("caught_sting")},
      {event_kind::escaped, audio::shared_sound("escaped")}};
  for (const auto& [event, cue] : sounds) {
    SceneDriver game;
    game.add_partner();
    game.happen(event, SceneDriver::partner_id, {7, 0, 5});
    game.happen("something_new", SceneDriver::partner_id);
    game.run(0.2);
    ASSERT_EQ(game.count(cue), 1) << event;
    EXPECT_EQ(flat(game.first(cue)->position.value()), glm::vec2(7, 5));
  }
}

TEST(Cues, OfTheViewersOwnDoingHaveNoPlaceButAWhisperAlwaysHas) {
  SceneDriver game;
  game.frame();
  game.player().light = false;
  game.happen(event_kind::tape_collected, SceneDriver::player_id);
  game.happen(event_kind::whisper, SceneDriver::grinny_id);
  game.run(0.2);
  for (const audio::SoundId kind :
       {audio::shared_sound("light_switch"), audio::shared_sound("tape_collected"),
        audio::shared_sound("whisper")}) {
    ASSERT_EQ(game.count(kind), 1);
    EXPECT_EQ(game.first(kind)->position.has_value(), kind == audio::shared_sound("whisper"));
  }
}

TEST(Cues, TheSwitchIsSilentWhenDeathWorksIt) {
  SceneDriver game;
  game.player().light = false;
  game.frame();
  game.catch_player({0, 0, -1});
  game.player().light = true;
  game.run(3.5);
  game.player().state = entity_state::lost;
  game.player().light = false;
  game.frame();
  EXPECT_EQ(game.count(audio::shared_sound("light_switch")), 0);
}

TEST(Cues, OfAFailingLampComeFromItAndNotTooOften) {
  SceneDriver game;
  game.run(60);
  EXPECT_GT(game.count(audio::shared_sound("lamp_tick")), 10);
  EXPECT_LT(game.count(audio::shared_sound("lamp_tick")), 50);
  for (const scene::Cue& cue : game.cues) {
    if (cue.kind != audio::shared_sound("lamp_tick")) continue;
    EXPECT_EQ(std::ranges::count(game.briefing.level.lamps, cue.position.value(), &Lamp::at), 1);
  }
}

TEST(Mood, FollowsTheGame) {
  SceneDriver game;
  View& view = game.frame_state.view;
  EXPECT_EQ(game.stage.title(0.1, {}).mood, scene::Mood::title);
  EXPECT_EQ(game.frame().mood, scene::Mood::calm);
  view.hunted = true;
  EXPECT_EQ(game.frame().mood, scene::Mood::hunted);
  game.catch_player({0, 0, -1});
  EXPECT_EQ(game.frame().mood, scene::Mood::dying);
  view.screen = screen_kind::paused;
  EXPECT_EQ(game.frame().mood, scene::Mood::paused);
  view.screen.clear();
  view.phase = Phase::lost;
  EXPECT_EQ(game.frame().mood, scene::Mood::signal_lost);
  view.phase = Phase::won;
  EXPECT_EQ(game.frame().mood, scene::Mood::escaped);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
