// Tests how hideouts, fallen furniture and locked doors are rendered.
#include <gtest/gtest.h>

#include "tests/client/modes/overtime/playroom.hpp"
#include "tests/client/render/flash_meter.hpp"
#include "tests/client/render/shared_renderer.hpp"

namespace nightshift::THIS_FILE {
namespace {

using glm::vec3;

render::Image picture(Playroom& room) {
  scene::Scene scene = room.seek();
  return shoot(room.briefing.level, scene, clean_tape);
}

TEST(Hideout, GrinnyIsSeenFromEachWithNoLightAtAll) {
  for (const auto& [hideout, front] : {std::pair{Playroom::locker, vec3(0, 0, -4.29F)},
                                       {Playroom::table, {6, 0, -3.5F}},
                                       {Playroom::pit, {-12, 0, 5}}}) {
    Playroom room;
    room.hide(hideout, front);
    room.player().yaw = pi;
    room.run(1);
    const render::Image empty = picture(room);
    room.grinny().position = front + vec3(0, 0, hideout == Playroom::pit ? 2 : 0.9F);
    room.grinny().yaw = 0;
    EXPECT_GT(mean_difference(empty, picture(room), {{240, 160}, {160, 160}}), 5) << front.x;
  }
}

TEST(Hideout, HeldBreathDarkensTheEdgesEvenOnACleanTape) {
  Playroom room;
  room.hide(Playroom::table, {6, 0, -3.5F});
  constexpr Patch corner{{0, 380}, {100, 100}};
  const float at_ease = mean_brightness(picture(room), corner);
  room.player().progress = 0.9F;
  EXPECT_LT(mean_brightness(picture(room), corner), at_ease / 3);
}

TEST(Hideout, BoltingInAndOutDuringASearchDoesNotFlash) {
  constexpr int frame_rate = 30;
  Playroom room;
  room.dt = 1.0 / frame_rate;
  room.grinny().position = {0, 0, -3.4F};
  room.grinny().yaw = 0;
  room.hide_in_locker();
  FlashMeter meter(frame_rate);
  for (int frame = 0; frame < 66; ++frame) {
    room.set_grinny_to(pose_kind::searching, Playroom::locker, static_cast<float>(frame % 45) / 45);
    if (frame > 45 && frame % 10 == 0) room.come_out();
    if (frame > 45 && frame % 10 == 5) room.hide_in_locker();
    meter.watch(shoot(room.briefing.level, room.frame(),
                      {.quality = render::Quality::low, .brightness = 2}));
  }
  EXPECT_LE(meter.flashes(), 3);
}

TEST(Furniture, ThatCanFallStandsAsAnyOtherAndThenLiesFlat) {
  Playroom room;
  room.player().position = {-6, 0, -1};
  room.player().pitch = -0.2F;
  const render::Image standing = picture(room);
  const Patch above_the_knee{{0, 0}, {640, patch_at(room.scene.camera, {-6, 0.6F, -5}, 0).at.y}};
  const Patch foot = patch_at(room.scene.camera, {-6, 0, -5}, 40);
  room.frame_state.view.open_doors.set(0);
  const render::Image fallen = picture(room);

  room.frame_state.view.open_doors.reset();
  room.briefing.level.blocks[3].door = false;
  EXPECT_LT(mean_difference(standing, picture(room)), 0.5F);
  room.briefing.level.blocks[3].at.y = -20;
  const render::Image bare = picture(room);
  EXPECT_GT(mean_difference(standing, bare, above_the_knee), 6);
  EXPECT_LT(mean_difference(fallen, bare, above_the_knee), 2);
  EXPECT_GT(mean_difference(fallen, bare, foot), 20);
}

TEST(LockedDoor, ItsPadlockShowsFromAfarInTheDark) {
  Playroom room;
  room.player().position = {12, 0, 3};
  room.player().beam = false;
  const render::Image plain = picture(room);
  room.list_door(entity_state::locked);
  const Patch padlock = patch_at(room.scene.camera, {12, 0.97F, -4.9F}, 8);
  EXPECT_GT(mean_brightness(picture(room), padlock), mean_brightness(plain, padlock) + 40);
}

}  // namespace
}  // namespace nightshift::THIS_FILE
