// Tests what a player hears, measured on the real mix.
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "client/modes/night_watch/sounds.hpp"
#include "tests/client/audio/mix_recorder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr SoundOptions everything{.master = 1};
constexpr SoundOptions only_music{.master = 1, .effects = 0, .ambience = 0};
constexpr SoundOptions only_effects{.master = 1, .music = 0, .ambience = 0};
constexpr SoundOptions only_ambience{.master = 1, .music = 0, .effects = 0};

constexpr glm::vec3 west{-4, 1.6F, 0};
constexpr glm::vec3 east{4, 1.6F, 0};
constexpr float audible = -55;

// Those of the shared table and of Night Watch's: the sounds with an event or a caption, and the
// four that have neither.
std::vector<SoundId> cue_kinds() {
  std::vector<SoundId> kinds{shared_sound("lamp_tick"), shared_sound("light_switch"),
                             night_sound("lamp_switch"), night_sound("phantom_gone")};
  for (const std::span<const Sound> sounds :
       {std::span<const Sound>(table::shared_sounds), {table::night_sounds}}) {
    for (const Sound& sound : sounds) {
      if (!sound.trigger.event.empty() || !sound.caption.words.empty()) kinds.push_back(&sound);
    }
  }
  return kinds;
}

Entity entity_at(std::string_view kind, glm::vec3 position) {
  return {.id = EntityId{7}, .kind = std::string(kind), .position = position};
}

Recording hear_entity(std::string_view kind, glm::vec3 position) {
  MixRecorder recorder(only_effects);
  recorder.scene.entities = {entity_at(kind, position)};
  return recorder.record(3);
}

Recording hear_cue(const scene::Cue& cue, float yaw = 0, SoundOptions options = only_effects) {
  MixRecorder recorder(options);
  recorder.scene.camera.yaw = yaw;
  recorder.scene.cues = {cue};
  return recorder.record(1.5F);
}

TEST(Placing, AWhisperIsLouderOnItsOwnSide) {
  EXPECT_GT(leftness(hear_cue({shared_sound("whisper"), west})), 6);
  EXPECT_LT(leftness(hear_cue({shared_sound("whisper"), east})), -6);
}

TEST(Placing, AWhisperStaysWhereItIsAsTheListenerTurns) {
  MixRecorder recorder(only_effects);
  recorder.scene.cues = {{shared_sound("whisper"), west}};
  EXPECT_GT(leftness(recorder.record(0.8F)), 6);
  recorder.scene.camera.yaw = pi;
  EXPECT_LT(leftness(recorder.record(0.8F)), -4);
  EXPECT_NEAR(leftness(hear_cue({shared_sound("whisper"), west}, pi / 2)), 0, 1.5);
}

TEST(Placing, GrinnyStandingStillIsLouderTheNearerItIs) {
  const float far = level(hear_entity(entity_kind::grinny, {0, 0, -14}));
  const float middle = level(hear_entity(entity_kind::grinny, {0, 0, -7}));
  const float near = level(hear_entity(entity_kind::grinny, {0, 0, -3}));
  EXPECT_GT(far, audible);
  EXPECT_GT(middle, far + 4);
  EXPECT_GT(near, middle + 4);
}

TEST(Placing, GrinnyIsDullerBehindButHardlyQuieter) {
  const auto expect_duller = [](const Recording& front, const Recording& behind) {
    EXPECT_LT(level(above(behind, 3000)), level(above(front, 3000)) - 6);
    EXPECT_GT(level(behind), level(front) - 4);
  };
  expect_duller(hear_entity(entity_kind::grinny, {0, 0, -4}),
                hear_entity(entity_kind::grinny, {0, 0, 4}));
  expect_duller(hear_cue({shared_sound("grinny_step"), {{0, 0, -4}}}),
                hear_cue({shared_sound("grinny_step"), {{0, 0, 4}}}));
}

TEST(Placing, GrinnysSideCanBeToldThroughTheMusicOfAChase) {
  MixRecorder recorder(everything);
  recorder.scene.mood = scene::Mood::hunted;
  recorder.scene.wear.threat = 0.6F;
  recorder.record(2);
  for (const float x : {-8.0F, 8.0F}) {
    recorder.scene.entities = {entity_at(entity_kind::grinny, {x, 0, 0})};
    recorder.scene.cues = {{shared_sound("grinny_step"), {{x, 0, 0}}}};
    EXPECT_GT(leftness(above(recorder.record(0.4F), 300)) * (x < 0 ? 1.0F : -1.0F), 3);
  }
}

TEST(Placing, ATapeCallsOnlyFromNearbyAndTheExitFromAcrossTheRoom) {
  const Recording tape = hear_entity(entity_kind::tape, {-3, 0, 0});
  EXPECT_GT(level(tape), audible);
  EXPECT_GT(leftness(tape), 4);
  EXPECT_LT(level(hear_entity(entity_kind::tape, {-12, 0, 0})), silence);
  const Recording exit = hear_entity(entity_kind::exit, {25, 1.4F, 0});
  EXPECT_GT(level(exit), audible);
  EXPECT_LT(leftness(exit), -3);
}

TEST(Room, ALampHumsOnlyWhileItIsLit) {
  MixRecorder recorder(only_ambience);
  recorder.soundscape().load({.lamps = {{.kind = "fluorescent", .at = {-2, 2, 0}}}}, "classic");
  recorder.scene.lamps = {1};
  EXPECT_GT(leftness(recorder.record(2)), 4);
  recorder.scene.lamps = {0};
  recorder.record(0.5F);
  EXPECT_NEAR(leftness(recorder.record(2)), 0, 2);
}

TEST(Room, TapePlayersAndDuctsAreHeardWhereTheyAre) {
  for (const char* kind : {"tape_player", "duct"}) {
    MixRecorder recorder(only_ambience);
    recorder.soundscape().load({.blocks = {{.kind = kind, .at = {2, 1, 0}, .size = {1, 1, 2}}}},
                               "classic");
    EXPECT_LT(leftness(recorder.record(3)), -1.5) << kind;
  }
}

TEST(Music, RisesWhenStalkingBeginsAndAgainAsGrinnyNears) {
  MixRecorder recorder(only_music);
  const auto settled = [&](scene::Mood mood, float threat) {
    recorder.scene.mood = mood;
    recorder.scene.wear.threat = threat;
    recorder.record(2);
    return level(above(recorder.record(4), 150));
  };
  const float calm = settled(scene::Mood::calm, 0);
  const float far = settled(scene::Mood::hunted, 0.2F);
  const float closer = settled(scene::Mood::hunted, 0.6F);
  const float near = settled(scene::Mood::hunted, 1);
  EXPECT_GT(far, calm + 2);
  EXPECT_GT(closer, far + 2);
  EXPECT_GT(near, closer + 2);
}

TEST(Tape, EachKindOfWearIsHeard) {
  for (float scene::TapeWear::* wear :
       {&scene::TapeWear::threat, &scene::TapeWear::glitch, &scene::TapeWear::snow}) {
    MixRecorder recorder(only_ambience);
    const float clean = level(above(recorder.record(1), 1000));
    recorder.scene.wear.*wear = 1;
    EXPECT_GT(level(above(recorder.record(1), 1000)), clean + 5);
  }
}

TEST(Mix, EveryCueStandsOutFromTheCalm) {
  const auto first_moment = [](std::vector<scene::Cue> cues) {
    MixRecorder recorder(everything, night_watch_name);
    recorder.scene.cues = std::move(cues);
    return level(above(recorder.record(0.5F), 200));
  };
  const float calm = first_moment({});
  for (const SoundId kind : cue_kinds()) EXPECT_GT(first_moment({{kind}}), calm + 1) << kind->name;
}

TEST(Mix, EveryMoodIsAudible) {
  for (int mood = 0; mood <= static_cast<int>(scene::Mood::report); ++mood) {
    MixRecorder recorder(everything, night_watch_name);
    recorder.scene.mood = static_cast<scene::Mood>(mood);
    recorder.record(1);
    EXPECT_GT(level(recorder.record(1)), -62) << "mood " << mood;
  }
}

TEST(Mix, MenusAreHeardInAPause) {
  for (const MenuSound sound : {MenuSound::move, MenuSound::choose, MenuSound::back}) {
    MixRecorder recorder(only_effects);
    recorder.scene.mood = scene::Mood::paused;
    recorder.record(1);
    recorder.soundscape().play(sound);
    EXPECT_GT(level(recorder.record(0.2F)), audible);
  }
}

TEST(Mix, TheWorstPileUpNeverClips) {
  for (const bool hrtf : {false, true}) {
    MixRecorder recorder({.master = 1, .hrtf = hrtf}, night_watch_name);
    recorder.scene.mood = scene::Mood::hunted;
    recorder.scene.wear = {.threat = 1, .glitch = 1, .snow = 1};
    recorder.scene.entities = {entity_at(entity_kind::grinny, {-1, 0, 0}),
                               {.kind = "tape_player", .state = "rewinding", .progress = 1}};
    recorder.record(2);
    for (int volley = 0; volley < 5; ++volley) {
      for (int copy = 0; copy < 4; ++copy) {
        for (const SoundId kind : cue_kinds())
          recorder.scene.cues.push_back({kind, {{-1, 1.6F, 0}}});
      }
      // The limiter aims at full scale exactly, and rounds.
      EXPECT_LE(peak(recorder.record(0.4F)), 1.0001F) << "HRTF " << hrtf;
    }
  }
}

TEST(Mix, APauseHoldsTheWorldAndResumingCarriesOn) {
  MixRecorder recorder({.master = 1, .ambience = 0});
  recorder.scene.cues = {{shared_sound("scream")}};
  recorder.record(0.3F);
  recorder.scene.mood = scene::Mood::paused;
  recorder.record(0.6F);
  EXPECT_LT(level(recorder.record(3)), silence);
  recorder.scene.mood = scene::Mood::calm;
  EXPECT_GT(level(recorder.record(0.8F)), -20);
}

TEST(Mix, ACutEndsWhatWasPlaying) {
  MixRecorder recorder(only_effects);
  recorder.scene.cues = {{shared_sound("scream")}};
  const float screaming = level(recorder.record(0.3F));
  recorder.scene.cut = true;
  recorder.record(0.1F);
  EXPECT_LT(level(recorder.record(1)), screaming - 30);
}

TEST(Options, EachVolumeWorksAtOnceAndDownToSilence) {
  const std::pair<SoundOptions, float SoundOptions::*> sliders[] = {
      {everything, &SoundOptions::master},
      {only_music, &SoundOptions::music},
      {only_effects, &SoundOptions::effects},
      {only_ambience, &SoundOptions::ambience}};
  for (const auto& [options, slider] : sliders) {
    const auto level_at = [&, &start = options, moved = slider](float setting) {
      MixRecorder recorder(start);
      recorder.scene.entities = {entity_at(entity_kind::exit, west)};
      recorder.record(1);
      recorder.options.*moved = setting;
      recorder.record(setting == 0 ? 3 : 0.1F);  // the hall rings on
      return level(recorder.record(1));
    };
    EXPECT_LT(level_at(0.5F), level_at(1) - 8);
    EXPECT_LT(level_at(0), silence);
  }
}

TEST(Options, NothingIsHeardUntilTheMasterIsRaised) {
  MixRecorder recorder({.master = 0});
  recorder.scene.mood = scene::Mood::title;
  recorder.soundscape().play(MenuSound::choose);
  EXPECT_LT(level(recorder.record(1)), silence);
}

TEST(Options, MutingAndCuttingDoNotClick) {
  MixRecorder recorder(only_music);
  recorder.scene.mood =
      scene::Mood::escaped;  // the smoothest music, in which a click would stand out
  recorder.record(3);
  const float steady = sharpest_corner(recorder.record(2).left);
  Samples changes;
  for (int change = 0; change < 9; ++change) {
    recorder.options.master = change % 3 == 0 ? 0 : 1;
    recorder.scene.cut = change % 3 == 2;
    const Samples heard = recorder.record(0.7F).left;
    changes.insert(changes.end(), heard.begin(), heard.end());
  }
  EXPECT_LT(sharpest_corner(changes), 2 * steady);
}

TEST(Options, HrtfLetsTheFarEarHearAndAppliesAtOnce) {
  MixRecorder recorder(only_effects);
  recorder.scene.entities = {entity_at(entity_kind::exit, {-2, 1.6F, 0})};
  const float speakers = leftness(recorder.record(2));
  recorder.options.hrtf = true;
  const Recording headphones = recorder.record(2);
  EXPECT_GT(level(headphones), audible);
  EXPECT_GT(leftness(headphones), 1);
  EXPECT_LT(leftness(headphones), speakers - 2);
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
