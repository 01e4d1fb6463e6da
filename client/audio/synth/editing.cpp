#include "client/audio/synth/editing.hpp"

#include <array>
#include <cassert>

namespace nightshift::audio {
namespace {

// Interpolates between samples. Returns silence beyond either end.
float sample_at(const Samples& samples, double place) {
  if (place < 0) return 0;
  const auto index = static_cast<std::size_t>(place);
  if (index + 1 >= samples.size()) return 0;
  const auto along = static_cast<float>(place - static_cast<double>(index));
  return samples[index] + (samples[index + 1] - samples[index]) * along;
}

// The correlation, from -1 to 1, between the start of a sound and the part past `length`.
float overlap_correlation(const Samples& samples, std::size_t length) {
  float product = 0;
  float energy = 1e-12F;
  for (std::size_t i = 0; length + i < samples.size(); ++i) {
    product += samples[i] * samples[length + i];
    energy += (samples[i] * samples[i] + samples[length + i] * samples[length + i]) / 2;
  }
  return product / energy;
}

}  // namespace

float peak(const Samples& samples) {
  float highest = 1e-9F;  // safe to divide by
  for (const float sample : samples) highest = std::max(highest, std::abs(sample));
  return highest;
}

void add(Samples& mix, const Samples& layer, float level, float at) {
  const std::size_t start = count_samples(at);
  const float gain = level / peak(layer);
  mix.resize(std::max(mix.size(), start + layer.size()));
  for (std::size_t i = 0; i < layer.size(); ++i) mix[start + i] += layer[i] * gain;
}

Samples shaped(Samples samples, const Curve& gain) {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] *= gain(static_cast<float>(i) * sample_seconds);
  }
  return samples;
}

Samples reversed(Samples samples) {
  std::reverse(samples.begin(), samples.end());
  return samples;
}

Samples low_passed(Samples samples, float hz) {
  Filter filter(hz);
  for (float& sample : samples) sample = filter.low(sample);
  return samples;
}

Samples high_passed(Samples samples, float hz) {
  Filter filter(hz);
  for (float& sample : samples) sample = filter.high(sample);
  return samples;
}

Samples overdriven(Samples samples, float drive) {
  const float gain = drive / peak(samples);
  for (float& sample : samples) sample = saturate(sample * gain);
  return samples;
}

Samples varispeed(const Samples& samples, const Curve& speed) {
  Samples played;
  double place = 0;
  while (place < static_cast<double>(samples.size())) {
    played.push_back(sample_at(samples, place));
    place += speed(duration(played));
  }
  return played;
}

Samples warbled(const Samples& samples, Random& random, float depth) {
  Drift wow(random, 1.3F);
  Drift flutter(random, 17);
  double place = 0;
  return render(duration(samples) + depth, [&](float) {
    const float late = depth * (0.5F + 0.485F * wow() + 0.015F * flutter());
    place += 1;
    return sample_at(samples, place - late * sample_rate);
  });
}

Samples smeared(Samples samples, float seconds) {
  // Schroeder's reverberator: parallel comb filters, then all-pass filters to thicken the echoes.
  constexpr std::array<std::size_t, 4> comb_lengths{953, 1187, 1319, 1559};
  constexpr std::array<std::size_t, 3> all_pass_lengths{347, 113, 37};
  constexpr float diffusion = 0.7F;

  samples.resize(samples.size() + count_samples(seconds));
  Samples echoes(samples.size());
  for (const std::size_t length : comb_lengths) {
    const float feedback =
        from_decibels(-60 * static_cast<float>(length) * sample_seconds / seconds);
    Samples comb = samples;
    for (std::size_t i = length; i < comb.size(); ++i) {
      comb[i] += feedback * comb[i - length];
      echoes[i] += comb[i - length];
    }
  }
  for (const std::size_t length : all_pass_lengths) {
    Samples line(length);
    std::size_t head = 0;
    for (float& sample : echoes) {
      const float delayed = line[head];
      line[head] = sample + diffusion * delayed + 1e-12F;
      sample = delayed - diffusion * line[head];
      if (++head == length) head = 0;
    }
  }
  return echoes;
}

Samples wrapped(const Samples& samples, float seconds) {
  Samples loop(count_samples(seconds));
  for (std::size_t i = 0; i < samples.size(); ++i) loop[i % loop.size()] += samples[i];
  return loop;
}

Samples crossfaded(Samples samples, float seconds) {
  const std::size_t length = count_samples(seconds);
  assert(samples.size() > length && samples.size() <= 2 * length);
  const std::size_t overlap = samples.size() - length;
  // A hum overlaps itself in phase and noise does not, so the crossfade is normalised by the
  // correlation to keep the level even.
  const float correlation = std::max(overlap_correlation(samples, length), 0.0F);
  for (std::size_t i = 0; i < overlap; ++i) {
    const float in = static_cast<float>(i) / static_cast<float>(overlap);
    const float out = 1 - in;
    const float level = std::sqrt(in * in + out * out + 2 * in * out * correlation);
    samples[i] = (in * samples[i] + out * samples[length + i]) / level;
  }
  samples.resize(length);
  return samples;
}

}  // namespace nightshift::audio
