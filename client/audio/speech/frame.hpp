// A frame of speech: the sound that one packet holds.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/world/speech.hpp"

namespace nightshift::audio {

inline constexpr int speech_rate = 48000;  // Hz
inline constexpr double frame_seconds = std::chrono::duration<double>(speech_frame).count();
inline constexpr int frame_samples = speech_rate * static_cast<int>(speech_frame.count()) / 1000;
inline constexpr float full_scale = 32767;

// One channel at `speech_rate`.
using Pcm = std::vector<std::int16_t>;
using SpeechFrame = std::array<std::int16_t, frame_samples>;

constexpr double speech_seconds(std::size_t samples) {
  return static_cast<double>(samples) / speech_rate;
}

inline std::int16_t to_sample(float value) {
  return static_cast<std::int16_t>(std::clamp(value, -full_scale, full_scale));
}

// The level that a meter shows. It leaves out the constant offset that some microphones add.
inline float meter_level(std::span<const std::int16_t> samples) {
  constexpr double range = 60;  // dB
  double sum = 0;
  double squares = 0;
  for (const double sample : samples) {
    sum += sample;
    squares += sample * sample;
  }
  const auto count = static_cast<double>(samples.size());
  const double variance = std::max(squares / count - (sum / count) * (sum / count), 1.0);
  const double decibels = 10 * std::log10(variance / full_scale / full_scale);
  return static_cast<float>(std::clamp(1 + decibels / range, 0.0, 1.0));
}

}  // namespace nightshift::audio
