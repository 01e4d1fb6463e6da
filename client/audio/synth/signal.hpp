// Signal processing that works one sample at a time: oscillators, filters, noise and curves.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <vector>

#include "shared/world/geometry.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

inline constexpr float sample_rate = 32000;  // Hz
inline constexpr float sample_seconds = 1 / sample_rate;

// One channel. Full scale is from -1 to 1.
using Samples = std::vector<float>;

inline std::size_t count_samples(float seconds) {
  return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

inline float duration(const Samples& samples) {
  return static_cast<float>(samples.size()) * sample_seconds;
}

// Calls `wave` with the time of each sample in turn.
template <typename Wave>
Samples render(float seconds, Wave wave) {
  Samples samples(count_samples(seconds));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = wave(static_cast<float>(i) * sample_seconds);
  }
  return samples;
}

inline float white(Random& random) { return random.between(-1.0F, 1.0F); }

inline float from_decibels(float decibels) { return std::pow(10.0F, decibels / 20); }

// 60 is middle C, and each step is a semitone.
inline float note_hz(float note) { return 440 * std::exp2((note - 69) / 12); }

// A piecewise linear function of time, constant before its first point and after its last.
class Curve {
 public:
  struct Point {
    float seconds = 0;
    float value = 0;
  };

  Curve(std::initializer_list<Point> points) : points_(points) {}

  float operator()(float seconds) const {
    if (seconds <= points_.front().seconds) return points_.front().value;
    for (std::size_t i = 1; i < points_.size(); ++i) {
      const Point from = points_[i - 1];
      const Point to = points_[i];
      if (seconds >= to.seconds) continue;
      const float along = (seconds - from.seconds) / (to.seconds - from.seconds);
      return from.value + (to.value - from.value) * along;
    }
    return points_.back().value;
  }

  float end() const { return points_.back().seconds; }

 private:
  std::vector<Point> points_;
};

// Each call advances the oscillator by one sample.
struct Oscillator {
  float phase = 0;  // in turns

  // True once in each cycle.
  bool tick(float hz) {
    phase += hz * sample_seconds;
    if (phase < 1) return false;
    phase -= 1;
    return true;
  }

  // Two parabolas, corrected to within 0.1% of a sine.
  float sine(float hz) {
    tick(hz);
    const float x = 1 - 2 * phase;
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
  }

  // A sawtooth whose edge is rounded over two samples (PolyBLEP), which keeps aliasing low.
  float saw(float hz) {
    tick(hz);
    const float step = hz * sample_seconds;
    const float ramp = 2 * phase - 1;
    if (phase > step && phase < 1 - step) return ramp;
    const float nearness = 1 - std::min(phase, 1 - phase) / step;
    return ramp - std::copysign(nearness * nearness, ramp);
  }
};

// A value that wanders smoothly between -1 and 1, choosing a new target `hz` times a second.
class Drift {
 public:
  Drift(Random& random, float hz) : random_{random.next()}, hz_(hz) {
    from_ = white(random_);
    to_ = white(random_);
  }

  float operator()() {
    if (clock_.tick(hz_)) {
      from_ = to_;
      to_ = white(random_);
    }
    const float along = clock_.phase;
    return from_ + (to_ - from_) * along * along * (3 - 2 * along);
  }

 private:
  Random random_;
  float hz_;
  Oscillator clock_;
  float from_ = 0;
  float to_ = 0;
};

// A state-variable filter, which stays stable while it is swept. Call only one of `low`, `band` and
// `high` for each sample.
class Filter {
 public:
  explicit Filter(float hz = 1000, float q = 0.707F) { tune(hz, q); }

  void tune(float hz, float q) {
    const float angle = pi * std::min(hz * sample_seconds, 0.45F);
    slope_ = angle * (15 - angle * angle) / (15 - 6 * angle * angle);  // approximates tan(angle)
    damping_ = 1 / q;
    scale_ = 1 / (1 + slope_ * (slope_ + damping_));
  }

  float low(float input) { return step(input).low; }
  float band(float input) { return step(input).band * damping_; }
  float high(float input) { return step(input).high; }

 private:
  struct Outputs {
    float low;
    float band;
    float high;
  };

  Outputs step(float input) {
    // Keeps the state clear of denormal numbers, which are a hundred times slower.
    bias_ = -bias_;
    const float high = (input + bias_ - (slope_ + damping_) * band_state_ - low_state_) * scale_;
    const float band = slope_ * high + band_state_;
    const float low = slope_ * band + low_state_;
    band_state_ = slope_ * high + band;
    low_state_ = slope_ * band + low;
    return {low, band, high};
  }

  float slope_ = 0;
  float damping_ = 0;
  float scale_ = 0;
  float band_state_ = 0;
  float low_state_ = 0;
  float bias_ = 1e-12F;
};

// Soft clipping, as of tape that is driven too hard. The result is between -1 and 1.
inline float saturate(float sample) { return sample / std::sqrt(1 + sample * sample); }

}  // namespace nightshift::audio
