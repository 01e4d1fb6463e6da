#include "tests/client/audio/measure.hpp"

#include "client/audio/synth/editing.hpp"

namespace nightshift::audio {

float level(const Samples& samples) {
  double energy = 1e-12;
  for (const float sample : samples) energy += sample * sample;
  return static_cast<float>(10 * std::log10(energy / static_cast<double>(samples.size())));
}

float level(const Recording& recording) {
  Samples both = recording.left;
  both.insert(both.end(), recording.right.begin(), recording.right.end());
  return level(both);
}

Recording above(const Recording& recording, float hz) {
  const float scaled = hz * sample_rate / recording_rate;  // the filter assumes its own rate
  return {high_passed(recording.left, scaled), high_passed(recording.right, scaled)};
}

float leftness(const Recording& recording) {
  return level(recording.left) - level(recording.right);
}

float peak(const Recording& recording) {
  return std::max(peak(recording.left), peak(recording.right));
}

float sharpest_corner(const Samples& samples) {
  float sharpest = 0;
  for (std::size_t i = 2; i < samples.size(); ++i) {
    sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
  }
  return sharpest;
}

}  // namespace nightshift::audio
