// Sound recipes for the watchman: boots, flashlight and breath.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {

// Heel, toe, and grit under the sole.
Samples step_tile(Take& take) {
  Random& random = take.random;
  const float toe = random.between(0.05F, 0.08F);
  Samples mix;
  add(mix, thump(random.between(85.0F, 105.0F), 0.09F), 0.45F);
  add(mix, burst(random, random.between(420.0F, 560.0F), 2, 0.1F), 1);
  add(mix, burst(random, random.between(1700.0F, 2400.0F), 1.2F, 0.04F), 0.7F);
  add(mix, burst(random, random.between(800.0F, 1200.0F), 1.5F, 0.07F), 0.5F, toe);
  add(mix, rub(random, 3400, {{0, 0}, {0.02F, 1}, {0.12F, 0}}), 0.16F, toe);
  return mix;
}

// A hollow plywood stage under thin pile.
Samples step_carpet(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(70.0F, 85.0F), 0.16F), 0.6F);
  add(mix, burst(random, random.between(220.0F, 290.0F), 2.5F, 0.18F), 1);
  add(mix, rub(random, 1100, {{0, 0}, {0.03F, 1}, {0.2F, 0}}), 0.22F);
  if (take.number % 3 == 0) add(mix, creak(random, 380, {{0, 60}, {0.22F, 110}}), 0.2F, 0.06F);
  return mix;
}

// Dozens of hollow balls, knocking together and settling.
Samples step_balls(Take& take) {
  constexpr int knocks = 46;
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, 1500, {{0, 0}, {0.07F, 1}, {0.45F, 0}}), 0.5F);
  for (int knock = 0; knock < knocks; ++knock) {
    const float late = random.unit();
    const Samples ball =
        ring(random.between(620.0F, 1500.0F), {{1, 1, 0.035F}, {2.4F, 0.6F, 0.018F}});
    add(mix, ball, random.between(0.3F, 1.0F) * (1 - 0.85F * late), 0.55F * late * late);
  }
  return mix;
}

Samples light_switch(Take& take) {
  Samples mix;
  add(mix, click(take.random, 1700), 0.5F);
  add(mix, click(take.random, 2600), 1, 0.035F);
  add(mix, ring(4100, {{1, 1, 0.12F}}), 0.08F, 0.035F);  // the spring
  return mix;
}

// A bad contact crackles, and a whine stutters downwards. Nothing else in the game sounds like it.
Samples beam_warning(Take& take) {
  const Curve falling{{0, 3100}, {0.2F, 2700}, {0.55F, 1100}};
  const Curve gain{{0, 0}, {0.01F, 1}, {0.4F, 0.8F}, {0.55F, 0}};
  Oscillator whine;
  Oscillator stutter;
  Oscillator buzz;
  Drift contact(take.random, 90);
  Filter sparks(4200, 1);
  Filter reflector(1300, 2);
  return render(gain.end(), [&](float t) {
    const float gate = 0.5F + 0.5F * saturate(5 * stutter.sine(15));
    const float crackle = sparks.band(contact() > 0.4F ? white(take.random) : 0);
    const float tone = 0.35F * whine.sine(falling(t)) + reflector.band(buzz.saw(falling(t) / 16));
    return (tone * gate + crackle) * gain(t);
  });
}

Samples battery_low(Take& /*take*/) {
  Samples mix;
  for (const float at : {0.0F, 0.16F, 0.32F}) add(mix, beep(2050, 0.09F), 1, at);
  return mix;
}

// One last beep, which runs down with the battery.
Samples battery_dead(Take& take) {
  Samples mix;
  add(mix, varispeed(beep(2050, 0.5F), {{0.12F, 1}, {0.5F, 0.35F}, {1, 0.15F}}), 1);
  add(mix, click(take.random, 1300), 0.8F);
  return mix;
}

// The push bar, the door, a long shaking breath, and the waltz's last chord, in the major.
Samples escaped(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 800), 0.7F);
  add(mix, clang(random, 170, 0.7F), 0.8F, 0.05F);
  add(mix, thump(60, 0.5F), 0.5F, 0.05F);
  add(mix, rub(random, 700, {{0, 0}, {0.4F, 1}, {1.2F, 0.4F}, {3, 0}}), 0.35F);
  const Samples sigh = speak(random, "ha@@U", {.drawl = 3});
  add(mix, shaped(low_passed(sigh, 2200), {{0, 0}, {0.2F, 1}, {1.5F, 0}}), 0.4F, 0.8F);
  add(mix, arpeggio({69, 73, 76, 81}, 0.33F), 0.42F, 1.5F);
  return mix;
}

// A hard slap, with wet grit under it.
Samples step_concrete(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(95.0F, 115.0F), 0.06F), 0.35F);
  add(mix, burst(random, random.between(650.0F, 850.0F), 1.3F, 0.07F), 1);
  add(mix, rub(random, random.between(2600.0F, 3800.0F), {{0, 0}, {0.015F, 1}, {0.17F, 0}}), 0.4F,
      0.02F);
  add(mix, ratchet(random, 3300, 3, 0.025F), 0.15F, 0.05F);
  return mix;
}

// A grating that rocks in its frame.
Samples step_metal(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(80.0F, 95.0F), 0.12F), 0.5F);
  add(mix, clang(random, random.between(210.0F, 290.0F), 0.45F), 1);
  add(mix, clang(random, random.between(700.0F, 950.0F), 0.15F), 0.5F,
      random.between(0.05F, 0.08F));
  return mix;
}

}  // namespace nightshift::audio::recipe
