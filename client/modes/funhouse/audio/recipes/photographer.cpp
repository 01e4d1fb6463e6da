// Sound recipes for a player in Funhouse: feet, breath and camera. The sounds that a rival can hear
// have enough bass to pass through a shut door, and enough treble to be located.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/funhouse/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

Samples shutter(Random& random) {
  Samples mix;
  add(mix, click(random, 2300), 0.7F);
  add(mix, click(random, 1450), 1, 0.028F);
  return mix;
}

Samples glass_bulb(float hz, float decay) {
  return ring(hz, {{1, 1, decay}, {1.006F, 0.5F, decay}, {2.32F, 0.35F, decay / 3}});
}

}  // namespace

// A heel on a hollow board, and then the toe. It is higher and quicker than Grinny's tread.
Samples footfall(Take& take) {
  Random& random = take.random;
  const float board = random.between(235.0F, 300.0F);
  const float toe = random.between(0.055F, 0.08F);
  Samples mix;
  add(mix, thump(random.between(92.0F, 110.0F), 0.1F), 0.35F);
  add(mix, ring(board, {{1, 1, 0.16F}, {1.93F, 0.8F, 0.11F}, {3.4F, 0.5F, 0.06F}}), 0.8F);
  add(mix, burst(random, random.between(750.0F, 950.0F), 1.5F, 0.07F), 0.8F);
  add(mix, burst(random, 3600, 0.9F, 0.05F), 0.7F);
  add(mix, burst(random, board * 2.4F, 2.5F, 0.08F), 0.5F, toe);
  add(mix, rub(random, 4200, {{0, 0}, {0.02F, 1}, {0.11F, 0}}), 0.3F, toe);
  if (take.number % 3 == 0) add(mix, creak(random, 640, {{0, 90}, {0.17F, 170}}), 0.25F, 0.04F);
  return overdriven(mix, 2.4F);
}

// A sole that is rolled down with care.
Samples tiptoe(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, random.between(280.0F, 360.0F), {{0, 0}, {0.04F, 1}, {0.2F, 0}}), 1);
  add(mix, rub(random, 1900, {{0, 0}, {0.1F, 1}, {0.26F, 0}}), 0.2F);
  return mix;
}

// The flash's capacitor tops itself up: a thin note that climbs and levels off.
Samples whine(Take& take) {
  constexpr float seconds = 1.1F;
  const Curve gain{{0, 0}, {0.07F, 0.8F}, {0.5F, 1}, {0.85F, 0.7F}, {seconds, 0}};
  Oscillator coil;
  Oscillator octave;
  Oscillator top;
  Oscillator ripple;
  Drift cell(take.random, 14);
  Filter fizz(5200, 2);
  return render(seconds, [&](float t) {
    const float hz = (1650 - 750 * std::exp(-t / 0.33F)) * (1 + 0.003F * cell());
    // A pure tone is hard to locate, so the whine has overtones and a little noise.
    const float note = coil.sine(hz) + 0.45F * octave.sine(2 * hz) + 0.4F * top.sine(4 * hz);
    return (note * (1 + 0.2F * ripple.sine(47)) + 0.6F * fizz.band(white(take.random))) * gain(t);
  });
}

// Two quick breaths through the mouth, from someone who is trying to keep quiet.
Samples panting(Take& take) {
  Random& random = take.random;
  Samples mix;
  float at = 0;
  for (const float level : {1.0F, 0.8F}) {
    const Throat out{.size = random.between(0.98F, 1.06F),
                     .drawl = 1.2F,
                     .voice = 0.1F,
                     .pitch = {{0, 165}, {0.3F, 120}},
                     .rasp = 0.5F};
    add(mix, shaped(speak(random, "ha@", out), {{0, 0.5F}, {0.1F, 1}, {0.38F, 0}}), level, at);
    add(mix, rub(random, 4300, {{0, 0}, {0.07F, 1}, {0.3F, 0}}), 0.3F * level, at);
    const Samples in = speak(random, "hI", {.size = 0.92F, .drawl = 1.3F});
    add(mix, shaped(in, {{0, 0}, {0.16F, 1}, {0.26F, 0}}), 0.45F * level, at + 0.36F);
    at += random.between(0.62F, 0.68F);
  }
  return mix;
}

// The shutter, the bulb's pop, and its foil crackling as it burns out.
Samples flash(Take& take) {
  constexpr int cracks = 14;
  Random& random = take.random;
  Samples mix;
  add(mix, shutter(random), 0.6F);
  add(mix, thump(125, 0.16F), 0.55F, 0.006F);
  add(mix, burst(random, 620, 1, 0.3F), 1, 0.006F);
  add(mix, burst(random, 2800, 0.5F, 0.45F), 0.9F, 0.006F);
  add(mix, rub(random, 5600, {{0, 1}, {0.12F, 0.5F}, {0.6F, 0}}), 0.25F, 0.02F);
  for (int crack = 0; crack < cracks; ++crack) {
    const float late = random.unit();
    add(mix, click(random, random.between(2800.0F, 5200.0F)), 0.22F * (1 - 0.8F * late),
        0.08F + 0.6F * late * late);
  }
  return overdriven(mix, 3);
}

// After the flash, rollers take hold of the print, labour, and let it go.
Samples print(Take& take) {
  constexpr float start = 0.4F;
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 1100), 0.8F, start);
  add(mix, motor(random, {{0, 70}, {0.1F, 150}, {0.3F, 118}, {0.8F, 126}, {1, 165}}), 1, start);
  add(mix, rub(random, 3000, {{0, 0}, {0.2F, 1}, {0.7F, 0}}), 0.25F, start + 0.25F);
  add(mix, click(random, 1600), 0.9F, start + 0.98F);
  return mix;
}

// The shutter, and a spring with nothing to do.
Samples dry_click(Take& take) {
  Samples mix;
  add(mix, shutter(take.random), 1);
  add(mix, ring(3300, {{1, 1, 0.2F}, {1.02F, 0.7F, 0.2F}}), 0.1F, 0.03F);
  return overdriven(mix, 2);
}

// Somewhere, a small glass thing drops, bounces and rolls.
Samples bulb_appeared(Take& take) {
  Samples mix;
  float at = 0;
  float gap = 0.27F;
  for (const float level : {1.0F, 0.7F, 0.5F, 0.36F, 0.25F, 0.18F, 0.12F}) {
    add(mix, glass_bulb(note_hz(93), 0.45F), level, at);
    add(mix, burst(take.random, 420, 2, 0.05F), 0.35F * level, at);
    at += gap;
    gap *= 0.68F;
  }
  add(mix, creak(take.random, note_hz(93), {{0, 40}, {0.8F, 14}}), 0.1F, at);
  return mix;
}

// The bulb is twisted into its socket, and the camera wakes.
Samples bulb_taken(Take& take) {
  Samples mix;
  add(mix, glass_bulb(note_hz(93), 0.2F), 0.5F);
  add(mix, ratchet(take.random, 2100, 3, 0.05F), 0.5F, 0.1F);
  add(mix, click(take.random, 1250), 1, 0.3F);
  add(mix, whine(take), 0.2F, 0.34F);
  return mix;
}

}  // namespace nightshift::audio::recipe
