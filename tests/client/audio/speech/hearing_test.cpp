// Tests how one player hears another, measured on the real mix.
#include <gmock/gmock.h>

#include <numeric>

#include "tests/client/audio/speech/call.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr float audible = -45;

Recording hear_from(std::optional<glm::vec3> mouth, const Level& level = {}) {
  Call call({}, level);
  call.mouth = mouth;
  return call.listen(1.5F);
}

// Filtered twice, since speech has so much more bass than treble.
float brightness(const Recording& heard) {
  return level(above(above(heard, 3000), 3000)) - level(heard);
}

// The mean power in each millisecond.
template <typename Sound>
Samples envelope(const Sound& sound, std::size_t rate) {
  Samples powers(sound.size() * 1000 / rate + 1);
  for (std::size_t i = 0; i < sound.size(); ++i) {
    const auto sample = static_cast<float>(sound[i]);
    powers[i * 1000 / rate] += sample * sample * 1000 / static_cast<float>(rate);
  }
  return powers;
}

// The envelope of all that the microphone heard in this many milliseconds.
Samples said_in(std::size_t milliseconds) {
  Pcm looped(milliseconds * speech_rate / 1000);
  for (std::size_t i = 0; i < looped.size(); ++i) looped[i] = sentence()[i % sentence().size()];
  return envelope(looped, speech_rate);
}

// The shift, in milliseconds, at which what was heard from `first` on best matches what was said.
std::size_t lag_of(const Samples& heard, std::size_t first = 0) {
  constexpr std::size_t longest = 800;
  const Samples said = said_in(heard.size());
  std::vector<double> matches(longest);
  for (std::size_t lag = 0; lag < longest; ++lag) {
    for (std::size_t i = std::max(first, lag); i < heard.size(); ++i)
      matches[lag] += heard[i] * said[i - lag];
  }
  return static_cast<std::size_t>(std::ranges::max_element(matches) - matches.begin());
}

struct Gaps {
  int longest = 0;  // ms
  float share = 0;  // of the speech
};

// A gap is where Ann is speaking, and the mix is 12 dB or more below its due level.
Gaps gaps_in(const Recording& recording) {
  constexpr int window = 10;
  const Samples heard = envelope(recording.left, recording_rate);
  const Samples said = said_in(heard.size());
  const auto lag = static_cast<std::ptrdiff_t>(lag_of(heard));
  const auto total = [](auto first, auto last) { return std::accumulate(first, last, 0.0F); };
  const float usual = total(said.begin(), said.end()) / static_cast<float>(said.size()) * window;
  const float gain = total(heard.begin(), heard.end()) / total(said.begin(), said.end() - lag);
  Gaps gaps;
  int run = 0;
  float spoken = 0;
  for (std::ptrdiff_t at = 0; at + lag + window < std::ssize(heard); at += window) {
    const float due = total(said.begin() + at, said.begin() + at + window);
    const float got = total(heard.begin() + at + lag, heard.begin() + at + lag + window);
    const bool speaks = due > usual / 30;
    run = speaks && got < gain * due / 16 ? run + window : 0;
    gaps.longest = std::max(gaps.longest, run);
    gaps.share += run > 0 ? 1 : 0;
    spoken += speaks ? 1 : 0;
  }
  gaps.share /= spoken;
  return gaps;
}

TEST(Talking, ASpeakerOnTheLeftIsLouderOnTheLeftAndOneWithNoPlaceIsCentred) {
  const float left = leftness(hear_from({{-4, 1.6F, 0}}));
  RecordProperty("left_dB", testing::PrintToString(left));
  EXPECT_GT(left, 6);
  EXPECT_LT(leftness(hear_from({{4, 1.6F, 0}})), -6);
  const Recording unplaced = hear_from(std::nullopt);
  EXPECT_GT(level(unplaced), audible);
  EXPECT_NEAR(leftness(unplaced), 0, 0.5);
}

TEST(Talking, IsQuieterAndDullerBehindAWallWhetherOrNotTheLevelHasRooms) {
  constexpr glm::vec3 mouth{0, 1.6F, -5};
  const Recording plain = hear_from(mouth);
  const Level hall{.blocks = {{.kind = "wall", .at = {0, 0, -2}, .size = {20, 3, 0.3F}}}};
  Level house = hall;
  house.rooms = {{"passage", "Here", {-6, 0, -2}, {6, 3, 4}},
                 {"passage", "Next", {-6, 0, -9}, {6, 3, -2}}};
  for (const Level& site : {hall, house}) {
    const Recording walled = hear_from(mouth, site);
    RecordProperty(site.rooms.empty() ? "hall_dB" : "house_dB",
                   testing::PrintToString(level(plain) - level(walled)));
    EXPECT_LT(level(walled), level(plain) - 5);
    EXPECT_GT(level(walled), level(plain) - 30);
    EXPECT_LT(brightness(walled), brightness(plain) - 4);
  }
}

TEST(Talking, FadesToNothingBeforeTheServerStopsSendingIt) {
  const auto at = [](float metres) { return level(hear_from({{0, 1.6F, -metres}})); };
  EXPECT_GT(at(10), audible);
  EXPECT_LT(at(speech_earshot - 3), at(10) - 15);
  EXPECT_LT(at(speech_earshot - 1), silence);
}

TEST(Talking, FollowsItsOwnVolume) {
  Call call;
  call.volumes.voices = 0;
  EXPECT_LT(level(call.listen(1)), silence);
}

TEST(Talking, ACatchCutsOffEvenWhatIsBufferedAndLeavesOnlyTheEcho) {
  const auto just_after = [](std::string_view state) {
    Call call;
    call.mouth = {0, 1.6F, -1};
    call.listen(1);
    call.view.entities[0].state = state;
    call.listen(0.02F);
    const float loudness = level(call.listen(0.06F));
    EXPECT_EQ(call.bens_status().speakers.size(), state == entity_state::alive ? 1U : 0U);
    return loudness;
  };
  EXPECT_LT(just_after(entity_state::caught), just_after(entity_state::alive) - 12);
}

TEST(Talking, TheDeadSoundAsIfByRadioUntilTheGameEnds) {
  const auto hear_dead = [](Phase phase) {
    Call call;
    call.view.phase = phase;
    for (Entity& player : call.view.entities) player.state = "lost";
    return call.listen(1.5F);
  };
  const auto thinness = [](const Recording& heard) {
    return level(above(heard, 600)) - level(heard);
  };
  const Recording radio = hear_dead(Phase::playing);
  const Recording plain = hear_dead(Phase::lost);
  EXPECT_NEAR(level(radio), level(plain), 5);
  EXPECT_GT(thinness(radio), thinness(plain) + 1.5);
}

TEST(Talking, AMutedPlayerIsNeitherHeardNorShownSpeaking) {
  Call call;
  call.listen(1);
  ASSERT_EQ(call.bens_status().speakers.size(), 1U);
  EXPECT_EQ(call.bens_status().speakers[0].player, ann);
  call.bens.muted = {ann};
  call.listen(0.05F);
  EXPECT_LT(level(call.listen(0.5F)), silence);
  EXPECT_THAT(call.bens_status().speakers, testing::IsEmpty());
  call.bens.muted.clear();
  EXPECT_GT(level(call.listen(1)), audible);
}

TEST(Talking, InATestThePlayerHearsThemselvesAndNobodyElseDoes) {
  Call call;
  call.anns.use = MicrophoneUse::ready;
  call.bens_microphone.on = true;
  call.bens.use = MicrophoneUse::meter;
  EXPECT_LT(level(call.listen(1)), silence);
  EXPECT_GT(call.bens_status().level, 0.4F);
  call.bens.use = MicrophoneUse::test;
  EXPECT_GT(level(call.listen(1)), audible);
  call.bens.use = MicrophoneUse::ready;
  call.listen(0.05F);
  EXPECT_LT(level(call.listen(0.5F)), silence);
  EXPECT_THAT(call.bens_line->sent, testing::IsEmpty());
}

TEST(Talking, TheGameAddsUnder120MsToTheLinksDelayAtAnyFrameRate) {
  for (const int frames_per_second : {30, 60}) {
    std::vector<int> delays;
    for (int phase = 0; phase < 24; phase += 3) {
      const Conditions conditions{.frames_per_second = frames_per_second, .mixer_phase = phase};
      Call call(conditions);
      call.mouth = {0, 1.6F, -2};
      const auto lag = static_cast<int>(lag_of(envelope(call.listen(1.5F).left, recording_rate)));
      delays.push_back(lag + phase - conditions.link_delay);
    }
    RecordProperty("ms_at_" + std::to_string(frames_per_second), testing::PrintToString(delays));
    // A frame and Opus's look-ahead alone take 26 ms.
    EXPECT_THAT(delays, testing::Each(testing::AllOf(testing::Gt(26), testing::Lt(120))));
  }
}

TEST(Talking, TheDelayThatAStallCausesIsWorkedOff) {
  Call call;
  Recording heard = call.listen(0.5F);
  call.stall_link(300);
  const Samples later = call.listen(5.5F).left;
  heard.left.insert(heard.left.end(), later.begin(), later.end());
  EXPECT_LT(lag_of(envelope(heard.left, recording_rate), 4000), Conditions().link_delay + 120U);
}

TEST(Talking, AtATenthLostNoGapIsLongerThan60Ms) {
  for (const int phase : {0, 8, 16}) {
    Call call({.frames_per_second = 30, .loss = 0.1F, .mixer_phase = phase, .seed = 1U + phase});
    const Gaps gaps = gaps_in(call.listen(20));
    RecordProperty("gaps_" + std::to_string(phase),
                   testing::PrintToString(std::pair(gaps.longest, gaps.share)));
    EXPECT_LE(gaps.longest, 60);
    EXPECT_LT(gaps.share, 0.03F) << "silence in place of each lost packet would give a tenth";
  }
}

TEST(Talking, NoPacketsFromAServerMakeTheMixFailOrLastBeyondThem) {
  Call call;
  call.anns.use = MicrophoneUse::ready;
  Random random;
  for (int burst = 0; burst < 100; ++burst) {
    for (std::uint32_t count = 0; count < 40; ++count) {
      std::string opus(random.below(2 * max_opus_bytes), ' ');
      for (char& byte : opus) byte = static_cast<char>(random.next());
      if (!opus.empty() && count % 4 != 0) opus[0] = 0x48;  // one frame of 20 ms
      call.bens_line->coming.push_back(
          {.speaker = EntityId(random.below(burst < 50 ? 2 : 1000)),
           .number = static_cast<std::uint32_t>(count % 8 == 7 ? random.next() : count),
           .opus = opus});
    }
    ASSERT_TRUE(std::isfinite(peak(call.listen(0.025F))));
    ASSERT_LE(call.bens_status().speakers.size(), 8U);
  }
  call.listen(0.6F);
  EXPECT_LT(level(call.listen(0.2F)), silence);
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
