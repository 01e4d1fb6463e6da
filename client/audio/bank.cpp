#include "client/audio/bank.hpp"

#include <cassert>
#include <limits>
#include <utility>

#include "client/audio/synth/editing.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio {
namespace {

constexpr float highest_peak = 0.9F;

// Loudness is measured without the deep bass that a laptop's speakers cannot play, so that the mix
// stays balanced on those speakers.
float loudness(const Samples& samples) {
  constexpr float deep_bass_hz = 150;
  const std::size_t window = count_samples(0.2F);
  const Samples heard = high_passed(samples, deep_bass_hz);
  double energy = 0;
  double most = 0;
  for (std::size_t i = 0; i < heard.size(); ++i) {
    energy += heard[i] * heard[i];
    if (i >= window) energy -= heard[i - window] * heard[i - window];
    most = std::max(most, energy);
  }
  return static_cast<float>(std::sqrt(most / static_cast<double>(window)));
}

// A sound that starts or ends away from zero would click.
Samples with_soft_ends(Samples samples) {
  const float end = duration(samples) - sample_seconds;
  return shaped(std::move(samples), {{0, 0}, {0.001F, 1}, {end - 0.01F, 1}, {end, 0}});
}

std::uint64_t seed_of(const Sound& sound) {
  std::uint64_t seed = 0;
  for (const char letter : sound.name)
    seed = Random{seed + static_cast<unsigned char>(letter)}.next();
  return seed;
}

Clip perform(const Sound& sound, std::size_t variant) {
  const std::size_t sides = is_stereo(sound.mix.form) ? 2 : 1;
  Clip clip;
  for (std::size_t side = 0; side < sides; ++side) {
    Take take{random_stream(seed_of(sound), variant * sides + side), variant};
    Samples samples = sound.recipe(take);
    if (!is_loop(sound.mix.form)) samples = with_soft_ends(std::move(samples));
    const float gain = std::min(from_decibels(sound.mix.loudness) / loudness(samples),
                                highest_peak / peak(samples));
    assert(side == 0 || clip.size() == samples.size() * sides);
    clip.resize(samples.size() * sides);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      clip[i * sides + side] =
          static_cast<std::int16_t>(samples[i] * gain * std::numeric_limits<std::int16_t>::max());
    }
  }
  return clip;
}

}  // namespace

Bank synthesise_bank(std::span<const Sound> sounds) {
  Bank bank;
  for (const Sound& sound : sounds) {
    if (sound.recipe == nullptr) continue;
    for (std::size_t variant = 0; variant < sound.mix.variants; ++variant)
      bank.clips[&sound].push_back(perform(sound, variant));
  }
  return bank;
}

}  // namespace nightshift::audio
