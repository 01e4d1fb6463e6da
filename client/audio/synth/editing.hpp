// Operations on whole sounds: layering, shaping, changing speed and looping.
#pragma once

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

float peak(const Samples& samples);

// Mixes in `layer`, scaled so that its peak is `level`, from `at` seconds. `mix` grows to hold it.
void add(Samples& mix, const Samples& layer, float level, float at = 0);

Samples shaped(Samples samples, const Curve& gain);
Samples reversed(Samples samples);
Samples low_passed(Samples samples, float hz);
Samples high_passed(Samples samples, float hz);

// Scales the sound so that its peak is `drive`, and then soft-clips it.
Samples overdriven(Samples samples, float drive);

// Played at a speed that changes with time. The speed must stay above 0.
Samples varispeed(const Samples& samples, const Curve& speed);

// Adds the wow and flutter of a stretched tape. `depth` is the greatest delay, in seconds.
Samples warbled(const Samples& samples, Random& random, float depth);

// The sound's reverb without the dry signal. It dies away over `seconds`.
Samples smeared(Samples samples, float seconds);

// A loop of `seconds`, made by mixing the tail past the loop's end into its start.
Samples wrapped(const Samples& samples, float seconds);

// A loop of `seconds`, made by fading from what lies past its end into its start. The sound must
// be longer than the loop, by no more than the loop's own length.
Samples crossfaded(Samples samples, float seconds);

// A seamless loop of a wave that never ends.
template <typename Wave>
Samples render_loop(float seconds, Wave wave) {
  constexpr float overlap_seconds = 0.5F;
  return crossfaded(render(seconds + overlap_seconds, wave), seconds);
}

}  // namespace nightshift::audio
