// Tests the synthesised sounds, and starting up with and without an audio device.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "client/audio/synth/editing.hpp"
#include "client/scene/sounds.hpp"
#include "tests/client/audio/mix_recorder.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

// Calls `check` with each side of each variant of each sound.
template <typename Check>
void for_each_side(Check check) {
  for (const auto& [row, clips] : shared_bank().clips) {
    const Sound& sound = *row;
    SCOPED_TRACE(sound.name);
    const std::size_t sides = is_stereo(sound.mix.form) ? 2 : 1;
    for (const Clip& clip : clips) {
      for (std::size_t side = 0; side < sides; ++side) {
        Samples samples;
        for (std::size_t i = side; i < clip.size(); i += sides) {
          samples.push_back(static_cast<float>(clip[i]) / 32768);
        }
        check(sound, samples);
      }
    }
  }
}

TEST(Sounds, AreTheSameEachTime) { EXPECT_TRUE(whole_bank() == shared_bank()); }

TEST(Sounds, LoopsJoinAsSmoothlyAsTheyRunNearby) {
  for_each_side([](const Sound& sound, const Samples& samples) {
    if (!is_loop(sound.mix.form)) return;
    constexpr std::ptrdiff_t nearby = 600;
    const Samples head(samples.begin(), samples.begin() + nearby);
    const Samples tail(samples.end() - nearby, samples.end());
    const Samples join{tail[nearby - 2], tail[nearby - 1], head[0], head[1]};
    EXPECT_LE(sharpest_corner(join), 1.5F * std::max(sharpest_corner(head), sharpest_corner(tail)));
  });
}

TEST(Sounds, ShotsStartAndEndAtRest) {
  for_each_side([](const Sound& sound, const Samples& samples) {
    if (is_loop(sound.mix.form)) return;
    EXPECT_EQ(samples.front(), 0);
    EXPECT_EQ(samples.back(), 0);
  });
}

TEST(Sounds, NoneIsLostOnSpeakersWithNoBass) {
  for_each_side([](const Sound&, const Samples& samples) {
    EXPECT_GT(level(high_passed(samples, 200)), level(samples) - 12);
  });
}

// OpenAL chooses its driver once in a process, so each of these runs in a fresh one.
void play_title_and_exit(const char* driver) {
  setenv("ALSOFT_DRIVERS", driver, 1);
  setenv("ALSA_CONFIG_PATH", "/dev/null", 1);  // ALSA then knows of no device
  std::fflush(stdout);
  dup2(STDERR_FILENO, STDOUT_FILENO);  // where the default logger writes
  {
    Soundscape soundscape;
    soundscape.load({}, "classic");
    for (int frame = 0; frame < 10; ++frame) {
      soundscape.play(MenuSound::move);
      soundscape.update(0.02, scene::Scene{}, SoundOptions{});
    }
  }
  std::exit(0);
}

TEST(SoundDeathTest, WithNoDeviceThereIsOneWarningAndNothingElse) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(play_title_and_exit("alsa"), testing::ExitedWithCode(0),
              "^[^\n]*warning[^\n]*no sound device[^\n]*\n$");
}

TEST(SoundDeathTest, WithADeviceNothingIsPrinted) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(play_title_and_exit("null"), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
