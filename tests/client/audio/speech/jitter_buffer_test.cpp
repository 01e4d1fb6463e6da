#include "client/audio/speech/jitter_buffer.hpp"

#include <gmock/gmock.h>

#include "tests/client/audio/speech/call.hpp"

namespace nightshift::audio::THIS_FILE {
namespace {

constexpr double plenty = 0.04;  // seconds of sound in hand

const std::vector<std::string>& packets() {
  static const std::vector<std::string> all = [] {
    Encoder encoder;
    std::vector<std::string> encoded;
    SpeechFrame frame{};
    for (auto at = sentence().begin(); sentence().end() - at >= frame_samples;
         at += frame_samples) {
      std::copy_n(at, frame_samples, frame.begin());
      encoded.push_back(encoder.encode(frame));
    }
    return encoded;
  }();
  return all;
}

// Plays these packets in this order, with time to spare. They are numbered from `first`.
Pcm play(JitterBuffer& buffer, const std::vector<std::uint32_t>& order, std::uint32_t first = 0) {
  Pcm all;
  for (const std::uint32_t index : order) {
    buffer.put(first + index, packets()[20 + index], plenty);
    const Pcm sound = buffer.pull(plenty);
    all.insert(all.end(), sound.begin(), sound.end());
  }
  return all;
}

TEST(JitterBuffer, PutsPacketsInOrderAndPlaysEachOnceEvenAsTheirNumbersWrap) {
  std::vector<std::uint32_t> in_order{0};
  std::vector<std::uint32_t> jumbled{0};
  for (std::uint32_t index = 1; index < 40; index += 2) {
    in_order.insert(in_order.end(), {index, index + 1});
    jumbled.insert(jumbled.end(), {index + 1, index + 1, index, index - 1});
  }
  JitterBuffer one;
  JitterBuffer other;
  EXPECT_EQ(play(one, jumbled, ~std::uint32_t{30}), play(other, in_order));
}

TEST(JitterBuffer, WaitsForAMissingPacketUntilTheLastMomentAndStillPlaysALateOne) {
  JitterBuffer buffer;
  play(buffer, {0, 1});
  EXPECT_THAT(buffer.pull(0.015), testing::IsEmpty());
  EXPECT_GT(meter_level(buffer.pull(0.005)), 0.3F);
  EXPECT_EQ(play(buffer, {2, 3}).size(), 2U * frame_samples);

  buffer.clear();
  JitterBuffer untroubled;
  EXPECT_NEAR(speech_seconds(play(buffer, {9}).size()),
              speech_seconds(play(untroubled, {9}).size()) + frame_seconds, 0.001)
      << "the next talkspurt allows for such a link";
}

TEST(JitterBuffer, RecoversALostFrameFromTheNextPacketBetterThanItCouldGuess) {
  JitterBuffer whole;
  JitterBuffer recovering;
  JitterBuffer guessing;
  double recovered_error = 0;
  double guessed_error = 0;
  for (std::uint32_t lost = 4; lost < 100; lost += 5) {
    for (JitterBuffer* buffer : {&whole, &recovering, &guessing})
      play(*buffer, {lost - 4, lost - 3, lost - 2, lost - 1});
    const Pcm right = play(whole, {lost});
    recovering.put(lost + 1, packets()[20 + lost + 1], plenty);
    const Pcm recovered = recovering.pull(0);
    const Pcm guessed = guessing.pull(0);
    for (std::size_t i = 0; i < right.size(); ++i) {
      recovered_error += std::pow(recovered.at(i) - right[i], 2);
      guessed_error += std::pow(guessed.at(i) - right[i], 2);
    }
  }
  EXPECT_LT(recovered_error, guessed_error / 2);
}

TEST(JitterBuffer, NeverRunsFarAheadAndAlwaysFallsSilentWhateverItIsSent) {
  Random random;
  for (int trial = 0; trial < 30; ++trial) {
    JitterBuffer buffer;
    double ahead = 0;
    const auto pull = [&] {
      const Pcm sound = buffer.pull(ahead);
      ahead = std::max(ahead + speech_seconds(sound.size()) - 0.004, 0.0);
      return sound.size();
    };
    auto number = static_cast<std::uint32_t>(random.next());
    for (int step = 0; step < 200; ++step) {
      std::string packet = packets()[random.below(packets().size())];
      if (random.below(2) == 0)
        packet[random.below(packet.size())] = static_cast<char>(random.next());
      if (random.below(4) == 0) packet.resize(random.below(2 * max_opus_bytes));
      const std::uint64_t reach = random.below(20) == 0 ? std::uint64_t{1} << random.below(33) : 2;
      number += static_cast<std::uint32_t>(random.below(2 * reach) - reach / 2);
      buffer.put(number, packet, ahead);
      for (std::uint64_t count = random.below(1U + trial); count > 0; --count) pull();
      ASSERT_LE(ahead, JitterBuffer::longest_delay + frame_seconds);
    }
    for (int step = 0; step < 1000; ++step) pull();
    ASSERT_EQ(ahead, 0);
    ASSERT_EQ(pull(), 0U);
  }
}

}  // namespace
}  // namespace nightshift::audio::THIS_FILE
