// Sound recipes for the doors. Each kind sounds distinct, and is timed to the 0.6 s that a door is
// seen to take to shut.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float travel = 0.45F;  // seconds before a swinging door meets its frame

Samples latch(Random& random) {
  Samples mix;
  add(mix, click(random, random.between(1200.0F, 1500.0F)), 0.7F);
  add(mix, clang(random, random.between(800.0F, 1000.0F), 0.12F), 1, 0.035F);
  return mix;
}

Samples bolt(Random& random) {
  Samples mix;
  add(mix, click(random, random.between(650.0F, 800.0F)), 1);
  add(mix, clang(random, random.between(330.0F, 400.0F), 0.25F), 0.9F, 0.01F);
  return mix;
}

// A hollow panel, struck.
Samples wood(Random& random) {
  Samples mix;
  add(mix, thump(random.between(68.0F, 80.0F), 0.22F), 0.6F);
  add(mix, burst(random, random.between(230.0F, 290.0F), 3, 0.25F), 1);
  add(mix, burst(random, 750, 1.5F, 0.08F), 0.6F);
  return mix;
}

}  // namespace

// A handle, and a dry hinge.
Samples door_opened(Take& take) {
  Random& random = take.random;
  const float rate = random.between(110.0F, 220.0F);
  Samples mix;
  add(mix, latch(random), 0.45F);
  add(mix,
      creak(random, random.between(520.0F, 760.0F),
            {{0, 30}, {0.3F, rate}, {0.55F, rate * 1.4F}, {0.8F, 40}}),
      0.6F, 0.08F);
  add(mix, rub(random, 500, {{0, 0}, {0.25F, 1}, {0.6F, 0}}), 0.15F, 0.05F);
  return mix;
}

Samples door_shut(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, creak(random, random.between(520.0F, 700.0F), {{0, 170}, {travel, 60}}), 0.35F);
  add(mix, wood(random), 1, travel);
  add(mix, latch(random), 0.6F, travel);
  return mix;
}

// A relay, a motor, and rollers in a dirty track.
Samples slider_opened(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 1100), 0.8F);
  add(mix, motor(random, {{0, 40}, {0.2F, 105}, {0.6F, 95}}), 0.7F, 0.03F);
  add(mix, rub(random, 700, {{0, 0}, {0.15F, 1}, {0.6F, 0}}), 0.5F, 0.03F);
  add(mix, wood(random), 0.4F, 0.58F);
  return mix;
}

Samples slider_shut(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, motor(random, {{0, 95}, {0.4F, 85}, {0.58F, 40}}), 0.55F);
  add(mix, rub(random, 620, {{0, 0}, {0.2F, 1}, {0.58F, 0}}), 0.4F);
  add(mix, wood(random), 0.8F, 0.55F);
  add(mix, clang(random, 210, 0.4F), 0.6F, 0.55F);
  return mix;
}

// Bars on a chain. Any powered door sounds like this when it is forced along by hand.
Samples gate_moved(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, ratchet(random, 1500, 14, 0.04F), 0.55F);
  add(mix, creak(random, 1150, {{0, 150}, {0.3F, 330}, {0.55F, 180}}), 0.35F);
  add(mix, rub(random, 450, {{0, 0}, {0.1F, 1}, {0.55F, 0}}), 0.4F);
  add(mix, clang(random, random.between(240.0F, 290.0F), 1.1F), 1, 0.55F);
  return mix;
}

// Three bolts, and a great weight on its pins.
Samples vault_opened(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.09F, 0.18F}) add(mix, bolt(random), 0.9F, at);
  add(mix, creak(random, 270, {{0, 22}, {0.5F, 85}, {1.1F, 30}}), 0.7F, 0.2F);
  add(mix, rub(random, 380, {{0, 0}, {0.3F, 1}, {0.9F, 0}}), 0.3F, 0.2F);
  return mix;
}

Samples vault_shut(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, creak(random, 270, {{0, 80}, {travel, 35}}), 0.4F);
  add(mix, thump(50, 0.7F), 0.8F, travel);
  add(mix, clang(random, 105, 1.3F), 1, travel);
  for (const float at : {0.3F, 0.39F, 0.48F}) add(mix, bolt(random), 0.55F, travel + at);
  return overdriven(mix, 1.6F);
}

// A seal lets go.
Samples airlock_moved(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, bolt(random), 0.8F);
  add(mix, burst(random, 3800, 0.7F, 1.6F), 0.7F, 0.04F);
  add(mix, motor(random, {{0, 30}, {0.3F, 62}, {0.6F, 50}}), 0.45F, 0.1F);
  add(mix, wood(random), 0.5F, 0.62F);
  return mix;
}

// The handle is tried, and then tried harder.
Samples door_rattled(Take& take) {
  Random& random = take.random;
  Samples mix;
  float at = 0;
  for (int tug = 0; tug < 6; ++tug) {
    const float force = 0.6F + 0.08F * static_cast<float>(tug);
    add(mix, latch(random), force, at);
    add(mix, wood(random), 0.8F * force, at + 0.02F);
    at += random.between(0.09F, 0.17F);
  }
  return overdriven(mix, 1.8F);
}

// A rusted handle, which goes slowly up and quickly down.
Samples crank(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.9F}) {
    add(mix, ratchet(random, 950, 5, 0.11F), 0.9F, at);
    add(mix, ratchet(random, 1050, 5, 0.065F), 1, at + 0.56F);
    add(mix, creak(random, random.between(700.0F, 850.0F), {{0, 90}, {0.3F, 260}, {0.55F, 120}}),
        0.6F, at);
    add(mix, rub(random, 350, {{0, 0}, {0.4F, 1}, {1, 0}}), 0.4F, at);
  }
  return wrapped(mix, 1.8F);
}

// Six bolts, each farther off than the last.
Samples bays_locked(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (int bay = 0; bay < 6; ++bay) {
    const float far = static_cast<float>(bay) / 6;
    Samples slam;
    add(slam, bolt(random), 0.8F);
    add(slam, clang(random, random.between(150.0F, 190.0F), 0.9F), 1);
    add(slam, thump(55, 0.4F), 0.6F);
    add(mix, low_passed(slam, 3200 - 2900 * far), 1 - 0.7F * far, 1.7F * far);
  }
  return mix;
}

// A klaxon, a shutter that falls, and the airlock being emptied.
Samples locked_down(Take& take) {
  Random& random = take.random;
  Oscillator diaphragm;
  Filter horn(1100, 2);
  const Samples klaxon = shaped(
      render(0.42F, [&](float t) { return saturate(4 * horn.band(diaphragm.saw(190 + 90 * t))); }),
      {{0, 0}, {0.02F, 1}, {0.38F, 1}, {0.42F, 0}});
  Samples mix;
  for (const float at : {0.0F, 0.65F, 1.3F}) add(mix, klaxon, 0.5F, at);
  add(mix, ratchet(random, 800, 12, 0.03F), 0.6F, 0.1F);
  add(mix, clang(random, 90, 1.8F), 1, 0.48F);
  add(mix, thump(42, 0.9F), 0.9F, 0.48F);
  add(mix, rub(random, 3000, {{0, 0}, {0.3F, 1}, {2.4F, 0}}), 0.45F, 0.7F);
  return overdriven(mix, 1.8F);
}

}  // namespace nightshift::audio::recipe
