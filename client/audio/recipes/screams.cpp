// Sound recipes for Grinny's screams: one for each death. Each lasts from the lunge to the bite.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/scene/death_beats.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float scream_seconds = scene::beat::bite - scene::beat::scream;

// Teeth meet through glass and plastic.
Samples bite(Random& random) {
  constexpr int splinters = 18;
  Samples mix;
  add(mix, thump(48, 0.5F), 0.8F);
  add(mix, burst(random, 700, 0.8F, 0.3F), 1);
  for (int splinter = 0; splinter < splinters; ++splinter) {
    const float late = random.unit();
    add(mix, click(random, random.between(900.0F, 3200.0F)), 1 - 0.8F * late, 0.3F * late * late);
  }
  return overdriven(mix, 3);
}

Samples cut_off_by_the_bite(Samples mix, Random& random) {
  mix.resize(count_samples(scream_seconds));
  mix = shaped(overdriven(mix, 4), {{scream_seconds - 0.03F, 1}, {scream_seconds, 0}});
  add(mix, bite(random), 1, scream_seconds);
  return low_passed(mix, 7500);
}

}  // namespace

// Three children and an animal, through one torn speaker. The rasp modulates the sound at 30 to 150
// Hz, the range of roughness in real screams.
Samples scream(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float hz : {590.0F, 835.0F, 1180.0F}) {
    const Throat child{
        .size = random.between(0.66F, 0.8F),
        .drawl = 2.3F,
        .voice = 0.8F,
        .pitch = {{0, hz * 0.55F}, {0.12F, hz}, {0.9F, hz * 1.08F}, {scream_seconds, hz * 1.35F}},
        .rasp = 0.45F};
    add(mix, speak(random, "AaaAAe", child), 0.7F);
  }
  const Throat animal{.size = 1.25F,
                      .drawl = 2.3F,
                      .voice = 0.8F,
                      .pitch = {{0, 70}, {0.3F, 112}, {scream_seconds, 78}},
                      .rasp = 1};
  add(mix, speak(random, "aaaaao", animal), 1);
  add(mix, thump(45, 1), 0.3F);
  add(mix, burst(random, 3000, 0.7F, 0.5F), 0.5F);
  return cut_off_by_the_bite(mix, random);
}

// The voice box, held against its own microphone.
Samples scream_of_feedback(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float hz : {1480.0F, 2210.0F, 3050.0F}) {
    Oscillator howl;
    Drift lurch(random, 14);
    const Curve bend{{0, 0.6F}, {0.1F, 1}, {0.8F, 0.97F}, {0.85F, 1.26F}, {scream_seconds, 1.4F}};
    add(mix,
        render(scream_seconds,
               [&](float t) { return howl.saw(hz * bend(t) * (1 + 0.02F * lurch())); }),
        0.5F);
  }
  const Throat jammed{.size = 0.8F, .drawl = 2.6F, .voice = 0.9F, .pitch = {{0, 420}}, .rasp = 1};
  add(mix, speak(random, "iiiiee", jammed), 1);
  add(mix, thump(50, 0.8F), 0.5F);
  return cut_off_by_the_bite(mix, random);
}

// The jolly laugh, far too fast, and winding up.
Samples scream_of_laughter(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float hz : {310.0F, 470.0F, 700.0F}) {
    const Throat giddy{.size = 0.85F,
                       .drawl = 0.62F,
                       .voice = 0.9F,
                       .pitch = {{0, hz}, {scream_seconds, hz * 1.7F}},
                       .rasp = 0.6F};
    add(mix, speak(random, "AhAhAhAhAhAhihihihihihihihihi", giddy), 0.8F);
  }
  add(mix, thump(45, 0.8F), 0.4F);
  return cut_off_by_the_bite(mix, random);
}

// Only the thing inside the suit.
Samples scream_of_the_animal(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float hz : {82.0F, 131.0F, 205.0F}) {
    const Throat beast{.size = random.between(1.05F, 1.35F),
                       .drawl = 2.5F,
                       .voice = 0.85F,
                       .pitch = {{0, hz}, {0.15F, hz * 1.7F}, {scream_seconds, hz * 1.1F}},
                       .rasp = 1};
    add(mix, speak(random, "AAaaao", beast), 1);
  }
  add(mix, rub(random, 3200, {{0, 1}, {scream_seconds, 0.6F}}), 0.5F);
  add(mix, thump(40, 1.2F), 0.6F);
  return cut_off_by_the_bite(mix, random);
}

// Every head on the shelves, each a semitone from the next, all sliding down.
Samples scream_of_the_choir(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float note : {76.0F, 77.0F, 78.0F, 82.0F, 83.0F, 88.0F}) {
    const float hz = note_hz(note);
    const Throat voice{.size = random.between(0.7F, 0.9F),
                       .drawl = 2.5F,
                       .voice = 0.95F,
                       .pitch = {{0, hz}, {0.4F, hz}, {scream_seconds, hz * 0.58F}},
                       .rasp = 0.15F};
    add(mix, speak(random, "aaaooo", voice), 0.6F, random.between(0.0F, 0.06F));
  }
  add(mix, clang(random, 180, 0.9F), 0.7F);
  return cut_off_by_the_bite(mix, random);
}

// The usual scream, slowed and smothered, under a landslide of plastic balls.
Samples scream_from_below(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, low_passed(low_passed(varispeed(scream(take), {{0, 0.8F}, {1.5F, 0.5F}}), 900), 900), 1);
  for (int ball = 0; ball < 120; ++ball) {
    add(mix, click(random, random.between(700.0F, 2400.0F)), random.between(0.05F, 0.25F),
        random.between(0.0F, scream_seconds));
  }
  return cut_off_by_the_bite(mix, random);
}

}  // namespace nightshift::audio::recipe
