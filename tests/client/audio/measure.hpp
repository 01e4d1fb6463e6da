// Measurements of a recorded mix. Levels are in dB below full scale.
#pragma once

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

// OpenAL's built-in HRTF needs a common rate, so this is not the rate of synthesis.
inline constexpr int recording_rate = 44100;

struct Recording {
  Samples left;
  Samples right;
};

inline constexpr float silence = -90;

// The mean power.
float level(const Samples& samples);
float level(const Recording& recording);

// The recording, high-pass filtered at `hz`.
Recording above(const Recording& recording, float hz);

// How much louder the left side is than the right, in dB.
float leftness(const Recording& recording);

// The largest sample of either side; full scale is 1.
float peak(const Recording& recording);

// The largest second difference, which a click makes far larger than any smooth sound does.
float sharpest_corner(const Samples& samples);

}  // namespace nightshift::audio
