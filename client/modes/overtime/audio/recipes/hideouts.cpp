// Sound recipes for hiding, and for Grinny's search. A locker is steel, a table is wood and the pit
// is plastic, so a player can hear which kind is being searched.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/overtime/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float search_seconds = 1.4F;

// Wades through the pit several times in quick succession.
Samples churn(Take& take, std::initializer_list<float> times) {
  Samples mix;
  for (const float at : times) add(mix, step_balls(take), take.random.between(0.7F, 1.0F), at);
  return mix;
}

Samples knock_on_wood(Random& random, float hz) {
  Samples mix = ring(hz, {{1, 1, 0.16F}, {1.7F, 0.8F, 0.12F}, {2.9F, 0.6F, 0.08F}});
  add(mix, click(random, random.between(2400.0F, 3200.0F)), 1.6F);
  return mix;
}

}  // namespace

// Pulled to from the inside, as softly as thin steel allows.
Samples locker_shut(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, 1400, {{0, 0}, {0.1F, 1}, {0.3F, 0}}), 0.4F);
  add(mix, clang(random, 240, 0.5F), 1, 0.28F);
  add(mix, click(random, 1900), 0.7F, 0.33F);
  return mix;
}

Samples locker_left(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 1700), 0.9F);
  add(mix, clang(random, 310, 0.3F), 0.6F);
  add(mix, creak(random, 1500, {{0, 300}, {0.4F, 620}}), 1, 0.05F);
  return mix;
}

// The handle is worked in three bursts, and the whole door shakes.
Samples locker_rattled(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float start : {0.0F, 0.5F, 0.95F}) {
    add(mix, ratchet(random, 2600, 5, 0.06F), 0.9F, start);
    for (const float late : {0.0F, 0.11F, 0.22F})
      add(mix, clang(random, random.between(230.0F, 290.0F), 0.35F), 1, start + late);
  }
  return overdriven(mix, 2.5F);
}

Samples locker_torn(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, burst(random, 3000, 0.7F, 0.2F), 0.8F);
  add(mix, creak(random, 1700, {{0, 700}, {0.2F, 350}}), 0.8F);
  add(mix, clang(random, 190, 1.3F), 1, 0.12F);
  add(mix, clang(random, 520, 0.6F), 0.6F, 0.3F);
  return overdriven(mix, 3);
}

// Cloth on the floor, a knee, and a bump against a leg.
Samples table_crawl(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, 1300, {{0, 0}, {0.12F, 1}, {0.3F, 0.3F}, {0.45F, 0.9F}, {0.7F, 0}}), 1);
  add(mix, thump(90, 0.12F), 0.6F, 0.1F);
  add(mix, low_passed(knock_on_wood(random, 210), 1500), 0.7F, 0.42F);
  return mix;
}

// Four claws roll on the top, three times, and then drag across it.
Samples table_drummed(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float start : {0.0F, 0.36F, 0.72F}) {
    for (const float late : {0.0F, 0.055F, 0.11F, 0.165F})
      add(mix, knock_on_wood(random, random.between(260.0F, 330.0F)), 1, start + late);
  }
  add(mix, creak(random, 1300, {{0, 110}, {search_seconds - 1, 300}}), 0.8F, 1);
  return overdriven(mix, 4);
}

// It is lifted by one edge, and dropped.
Samples table_heaved(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, creak(random, 340, {{0, 90}, {0.2F, 170}}), 0.8F);
  for (const float at : {0.0F, 0.24F, 0.33F}) {
    add(mix, knock_on_wood(random, random.between(150.0F, 200.0F)), 1, at);
    add(mix, burst(random, 700, 0.8F, 0.3F), 0.8F, at);
  }
  return overdriven(mix, 3.5F);
}

Samples pit_wade(Take& take) { return churn(take, {0, 0.15F, 0.4F}); }

// Long arms sweep through the balls.
Samples pit_raked(Take& take) {
  Samples mix = churn(take, {0, 0.08F, 0.2F, 0.5F, 0.58F, 0.7F, 1, 1.08F});
  const Curve sweeps{{0, 1},       {0.4F, 0.2F}, {0.55F, 1},
                     {0.9F, 0.2F}, {1.05F, 1},   {search_seconds, 0}};
  add(mix, rub(take.random, 3400, sweeps), 0.7F);
  return overdriven(mix, 4);
}

Samples pit_burst(Take& take) {
  Samples mix = churn(take, {0, 0.03F, 0.07F, 0.12F});
  add(mix, thump(60, 0.35F), 0.8F);
  for (const float at : {0.35F, 0.47F, 0.66F}) add(mix, ball_landed(take), 0.6F, at);
  return overdriven(mix, 4);
}

// Quick and shaking, through the mouth.
Samples hidden_breath(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 1.35F, 2.75F}) {
    const Samples in = speak(random, "hIi", {.drawl = 1.6F});
    const Samples out = speak(random, "h@@", {.size = 1.1F, .drawl = 2.1F});
    add(mix, shaped(in, {{0, 0.3F}, {0.35F, 1}, {0.55F, 0}}), 0.7F, at);
    add(mix, shaped(out, {{0, 1}, {0.2F, 0.6F}, {0.3F, 0.9F}, {0.75F, 0}}), 1, at + 0.58F);
  }
  return wrapped(low_passed(mix, 3200), 4.1F);
}

// The held air bursts out, and more is dragged in.
Samples gasp(Take& take) {
  Random& random = take.random;
  const Throat strained{
      .drawl = 1.7F, .voice = 0.35F, .pitch = {{0, 170}, {0.5F, 260}}, .rasp = 0.7F};
  Samples mix;
  add(mix, speak(random, "pha", {.voice = 0.3F, .pitch = {{0, 150}, {0.2F, 110}}}), 0.9F);
  add(mix, speak(random, "haA", strained), 1, 0.3F);
  add(mix, rub(random, 3600, {{0, 0}, {0.35F, 1}, {0.5F, 0}}), 0.4F, 0.3F);
  return overdriven(mix, 1.8F);
}

}  // namespace nightshift::audio::recipe
