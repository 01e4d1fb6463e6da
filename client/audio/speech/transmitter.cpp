#include "client/audio/speech/transmitter.hpp"

namespace nightshift::audio {
namespace {

// Sending goes on for this many frames, so that the end of a word is not cut off.
constexpr int frames_after_key = 6;
constexpr int frames_after_sound = 15;
constexpr float meter_fall = 0.025F;  // in each frame

}  // namespace

std::optional<Transmitter::Packet> Transmitter::take(SpeechFrame frame,
                                                     const MicrophoneOptions& options,
                                                     MicrophoneUse use) {
  using enum MicrophoneUse;
  for (std::int16_t& sample : frame) sample = to_sample(static_cast<float>(sample) * options.gain);
  const float level = meter_level(frame);
  level_ = std::max(level, level_ - meter_fall);
  const std::uint32_t number = number_++;

  const bool was_sending = frames_left_ > 0;
  const bool open = options.talk_mode == TalkMode::open;
  if (use != ready && use != talk && use != test) {
    frames_left_ = 0;
  } else if (open && level > options.threshold) {
    frames_left_ = frames_after_sound;
  } else if (use == talk || (use == test && !open)) {
    frames_left_ = std::max(frames_left_ - 1, frames_after_key);
  } else if (was_sending) {
    --frames_left_;
  }
  if (frames_left_ == 0) return std::nullopt;
  if (!was_sending) encoder_.reset();
  return Packet{number, encoder_.encode(frame)};
}

}  // namespace nightshift::audio
