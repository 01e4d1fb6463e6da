// Tests the sounds that guide an Overtime player, measured against the rest of the mix.
#include <gtest/gtest.h>

#include "client/modes/overtime/sounds.hpp"
#include "tests/client/audio/mix_recorder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr SoundOptions everything{.master = 1};

Entity machine_at(glm::vec3 position, std::string_view state, float progress = 0) {
  return {.kind = "tape_player",
          .state = std::string(state),
          .position = position,
          .progress = progress};
}

Recording hear(const Entity& machine, SoundOptions options = everything) {
  MixRecorder recorder(options, "overtime");
  recorder.scene.mood = scene::Mood::hunted;
  recorder.scene.wear.threat = 0.2F;
  recorder.scene.entities = {machine};
  recorder.record(1);
  return recorder.record(2);
}

Recording hear_call(glm::vec3 position) { return hear(machine_at(position, "calling")); }

TEST(Hum, IsOnTheRightSideFromTheFarCornerOfTheHallThroughTheMusic) {
  EXPECT_GT(leftness(above(hear_call({-34, 0, 0}), 300)), 2.5);
  EXPECT_LT(leftness(above(hear_call({34, 0, 0}), 300)), -2.5);
  EXPECT_NEAR(leftness(above(hear(machine_at({34, 0, 0}, "idle")), 300)), 0, 1.5);
}

TEST(Hum, GrowsAsOneNearsItAndIsDullerBehind) {
  const Recording ahead = hear_call({0, 0, -4});
  EXPECT_GT(level(above(ahead, 300)), level(above(hear_call({0, 0, -25}), 300)) + 3);
  EXPECT_GT(level(above(ahead, 3000)), level(above(hear_call({0, 0, 4}), 3000)) + 4);
}

TEST(Rewind, IsLoudRisesAndStopsWhenLetGo) {
  const auto at = [](std::string_view state, float progress) {
    return hear(machine_at({0, 0, -1}, state, progress));
  };
  const Recording begun = at("rewinding", 0);
  const Recording nearly_done = at("rewinding", 0.95F);
  const auto shrillness = [](const Recording& heard) {
    return level(above(heard, 2000)) - level(above(heard, 300));
  };
  EXPECT_GT(level(above(begun, 300)), level(above(at("idle", 0), 300)) + 8);
  EXPECT_GT(shrillness(nearly_done), shrillness(begun) + 2);
  EXPECT_LT(level(above(at("loaded", 0.95F), 300)), level(above(nearly_done, 300)) - 4);
}

TEST(Growl, FromItsFullRangeIsLouderThanTheRewindAndTheChaseAndHasASide) {
  for (const glm::vec3 from : {glm::vec3(-7, 1.65F, 0), {7, 1.65F, 0}, {0, 1.65F, 7}}) {
    MixRecorder recorder(everything, "overtime");
    recorder.scene.mood = scene::Mood::hunted;
    recorder.scene.wear.threat = 0.8F;
    recorder.scene.entities = {machine_at({0, 0, -0.8F}, "rewinding", 0.9F)};
    recorder.record(2);
    const float before = level(above(recorder.record(1), 200));
    recorder.scene.cues = {{shared_sound("growl"), from}};
    const Recording growl = above(recorder.record(0.5F), 200);
    EXPECT_GT(level(growl), before + 4);
    if (from.x != 0) {
      EXPECT_GT(leftness(growl) * (from.x < 0 ? 1.0F : -1.0F), 6);
    }
  }
}

TEST(Counters, EachCueIsLouderThanTheRewindAndTheChaseAndHasASideFromTenMetres) {
  MixRecorder recorder(everything, "overtime");
  recorder.scene.mood = scene::Mood::hunted;
  recorder.scene.wear.threat = 0.6F;
  recorder.scene.entities = {machine_at({0, 0, -0.8F}, "rewinding", 0.5F)};
  recorder.record(2);
  const float before = level(above(recorder.record(1), 200));
  float side = 1;
  for (const SoundId sound :
       {shared_sound("mocking_laugh"), hunt_sound("locker_rattled"), hunt_sound("table_drummed"),
        hunt_sound("pit_raked"), hunt_sound("furniture_creaked"), hunt_sound("furniture_fell"),
        hunt_sound("door_battered"), hunt_sound("door_broken")}) {
    side = -side;
    recorder.scene.cues = {{sound, glm::vec3(-10 * side, 1, 0)}};
    const Recording heard = above(recorder.record(0.3F), 200);
    EXPECT_GT(level(heard), before + 1) << sound->name;
    EXPECT_GT(leftness(heard) * side, 6) << sound->name;
    recorder.record(3.5F);
  }
}

TEST(Stirring, IsHeardAtOnceAndHasASideFromAcrossTheHall) {
  MixRecorder recorder(everything);
  const float before = level(above(recorder.record(2), 200));
  recorder.scene.cues = {{shared_sound("grinny_stirs"), glm::vec3(-34, 1.65F, 0)}};
  const Recording heard = above(recorder.record(0.3F), 200);
  EXPECT_GT(level(heard), before + 10);
  EXPECT_GT(leftness(heard), 6);
}

// The listener's own player.
Entity& add_listener(MixRecorder& recorder, std::string_view pose) {
  recorder.scene.subject = EntityId{1};
  return recorder.scene.entities.emplace_back(
      Entity{.id = EntityId{1}, .kind = "player", .state = "alive", .pose = std::string(pose)});
}

TEST(Hiding, TheBreathingStopsWhileItIsHeldAndTheHeartIsHeardInstead) {
  MixRecorder recorder({.master = 1, .music = 0, .ambience = 0}, "overtime");
  Entity& player = add_listener(recorder, "");
  EXPECT_LT(level(recorder.record(1)), -80);
  player.pose = pose_kind::hidden;
  const float breathing = level(above(recorder.record(2), 1200));
  EXPECT_GT(breathing, -48);
  for (int step = 0; step < 10; ++step) {
    player.progress += 0.02F;
    const Recording held = recorder.record(0.12F);
    if (step > 1) {
      EXPECT_LT(level(above(held, 1200)), breathing - 10);
    }
  }
  float heart = silence;
  for (int step = 0; step < 10; ++step) {
    player.progress += 0.02F;
    heart = std::max(heart, level(recorder.record(0.12F)));
  }
  EXPECT_GT(heart, -32);
  player.progress -= 0.01F;
  EXPECT_GT(level(above(recorder.record(2), 1200)), breathing - 2);
}

TEST(Hiding, MufflesTheRoomButLeavesASoundItsSide) {
  const auto crash = [](std::string_view pose) {
    MixRecorder recorder({.master = 1, .music = 0, .ambience = 0}, "overtime");
    add_listener(recorder, pose);
    recorder.record(1);
    recorder.scene.cues = {{hunt_sound("door_broken"), glm::vec3(-5, 1, 0)}};
    return recorder.record(0.5F);
  };
  const Recording outside = crash("");
  const Recording inside = crash(pose_kind::hidden);
  EXPECT_LT(level(above(inside, 4000)), level(above(outside, 4000)) - 8);
  EXPECT_GT(level(inside), level(outside) - 5);
  EXPECT_GT(leftness(inside), 6);
}

TEST(Lull, TheMusicFallsAwayAndReturns) {
  MixRecorder recorder({.master = 1, .effects = 0, .ambience = 0});
  const auto settled = [&](scene::Mood mood, float threat) {
    recorder.scene.mood = mood;
    recorder.scene.wear.threat = threat;
    recorder.record(4);
    return level(above(recorder.record(2), 150));
  };
  const float hunt = settled(scene::Mood::hunted, 0.6F);
  EXPECT_LT(settled(scene::Mood::calm, 0), hunt - 5);
  EXPECT_NEAR(settled(scene::Mood::hunted, 0.6F), hunt, 2.5);
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
