// Tests the monitor on a tape player: its film, and the room that its glass reflects.
#include <gtest/gtest.h>

#include "tests/client/render/flash_meter.hpp"
#include "tests/client/render/frame_states.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

constexpr vec3 glass{11.3F, 1.74F, 0};
constexpr vec3 out_of_sight{20, 0, 0};

Briefing overtime_briefing() {
  Briefing briefing = classic_briefing();
  briefing.mode = "overtime";
  return briefing;
}

// In the dark, at the middle tape player of the east wall. North is to the left.
client::FrameState rewinding(vec3 grinny_at, float progress = 0.5F, std::uint32_t tape = 0) {
  client::FrameState frame_state = encounter({10.1F, 0, 0}, -pi / 2, 0, grinny_at, 0.2F);
  frame_state.view.objectives = {{"tapes", tape, 6}};
  frame_state.view.entities[0].beam = false;
  Entity machine = entity_at(entity_kind::tape_player, 4, {11, 0, 0}, entity_state::rewinding);
  machine.yaw = pi / 2;
  machine.progress = progress;
  frame_state.view.entities.push_back(machine);
  return frame_state;
}

render::Image picture_of(const client::FrameState& frame_state) {
  static const Briefing briefing = overtime_briefing();
  return shoot(briefing.level, staged(briefing, frame_state), clean_tape);
}

// The square round a point of the glass, given in metres to the right of its middle and above it.
Patch on_glass(float right, float up, int side) {
  return patch_at({.eye = {10.1F, 1.6F, 0}, .yaw = -pi / 2}, glass + vec3(0, up, right), side);
}

TEST(Monitor, ShowsEachTapesOwnFilmAtThePlaceThatTheRewindHasReached) {
  const Patch film = on_glass(0, -0.1F, 160);
  std::vector<render::Image> films;
  for (std::uint32_t tape = 0; tape < 6; ++tape) {
    const render::Image picture = picture_of(rewinding(out_of_sight, 0.5F, tape));
    EXPECT_GT(mean_difference(picture, picture_of(rewinding(out_of_sight, 0.8F, tape)), film), 5);
    for (const render::Image& other : films) EXPECT_GT(mean_difference(picture, other, film), 5);
    films.push_back(picture);
  }
}

TEST(Monitor, ReflectsGrinnyOnTheSideThatAMirrorWould) {
  const render::Image empty = picture_of(rewinding(out_of_sight));
  for (const float side : {-1.0F, 1.0F}) {
    const render::Image haunted = picture_of(rewinding({5, 0, 2.5F * side}));
    EXPECT_GT(mean_difference(empty, haunted, on_glass(0.23F * side, 0, 40)), 20);
    EXPECT_LT(mean_difference(empty, haunted, on_glass(-0.23F * side, 0, 40)), 2);
  }
}

TEST(Monitor, ShowsGrinnyAtItsRimWhenItComesAlongTheWall) {
  EXPECT_GT(mean_difference(picture_of(rewinding(out_of_sight)), picture_of(rewinding({10, 0, 6})),
                            on_glass(0.38F, 0, 40)),
            15);
}

TEST(Monitor, TheViewersOwnReflectionDoesNotHideAFaceStraightBehindAtGrowlingRange) {
  const render::Image empty = picture_of(rewinding(out_of_sight));
  const render::Image haunted = picture_of(rewinding({3.1F, 0, 0}));
  const Patch face = on_glass(0, 0.04F, 14);
  EXPECT_GT(mean_brightness(haunted, face), mean_brightness(empty, face) + 30);
}

TEST(Monitor, NeverFlashesMoreThanThreeTimesASecond) {
  constexpr int frame_rate = 30;
  constexpr float rewind_seconds = 8;
  const Briefing briefing = overtime_briefing();
  for (const std::uint32_t tape : {0U, 2U}) {
    client::FrameState frame_state = rewinding({6, 0, 0}, 0.1F, tape);
    frame_state.view.entities[0].position.x = 10.6F;
    Entity& machine = frame_state.view.entities.back();
    scene::SceneBuilder stage;
    FlashMeter meter(frame_rate);
    for (int frame = 0; frame < 40; ++frame) {
      // The first tape is also taken out and put back, as fast as can be.
      machine.state =
          tape == 0 && frame / 2 % 2 == 0 ? entity_state::idle : entity_state::rewinding;
      machine.progress += 1 / (rewind_seconds * frame_rate);
      frame_state.seconds += 1.0 / frame_rate;
      meter.watch(shoot(briefing.level, stage.play(1.0 / frame_rate, briefing, frame_state, {}, {}),
                        {.quality = render::Quality::low, .brightness = 2}));
      frame_state.cut = false;
    }
    EXPECT_LE(meter.flashes(), 3) << tape;
  }
}

}  // namespace
}  // namespace nightshift::THIS_FILE
