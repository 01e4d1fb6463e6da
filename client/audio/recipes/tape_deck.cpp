// The tape that the game is played from, and the deck that plays it.
#include "client/audio/recipes/recipes.hpp"
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float field_hz = 60;  // the heads change over once in each field of the picture

// A heavy key or a solenoid, and the chassis that it shakes.
Samples clunk(Random& random, float hz) {
  Samples mix;
  add(mix, click(random, hz), 1);
  add(mix, burst(random, hz / 3, 3, 0.12F), 0.8F, 0.008F);
  add(mix, thump(95, 0.1F), 0.4F, 0.008F);
  return mix;
}

// The beeper behind the front panel.
Samples beep(float hz, float seconds) {
  Oscillator beeper;
  const Curve gain{{0, 0}, {0.004F, 1}, {seconds / 2, 0.7F}, {seconds, 0}};
  return render(seconds, [&](float t) { return saturate(2 * beeper.sine(hz)) * gain(t); });
}

}  // namespace

Samples hiss(Take& take) {
  Filter band(4500, 0.5F);
  Drift oxide(take.random, 5);
  return render_loop(3, [&](float) { return band.band(white(take.random)) * (6 + oxide()); });
}

// A Hi-Fi track that is losing its carrier: a buzz at each change of head, which wavers.
Samples tracking(Take& take) {
  Oscillator heads;
  Drift error(take.random, 6);
  Filter buzz(1500, 0.8F);
  Filter crackle(3800, 1);
  return render_loop(5, [&](float) {
    const float loss = 1 + 0.5F * error();
    const float edge = buzz.band(heads.saw(field_hz));
    const float sparks = crackle.band(heads.phase < 0.22F * loss ? white(take.random) : 0);
    return (edge + 0.6F * sparks) * loss;
  });
}

Samples snow(Take& take) {
  Filter speaker(5200);
  Filter body(420);
  Oscillator field;
  Drift fading(take.random, 11);
  return render_loop(4, [&](float) {
    const float noise = white(take.random);
    return (speaker.low(noise) + 1.8F * body.low(noise)) *
           (1 + 0.22F * field.saw(field_hz) + 0.12F * fading());
  });
}

// The tone that follows the end of a programme, or of a heartbeat.
Samples test_tone(Take& take) {
  Oscillator tone;
  Drift wow(take.random, 1.5F);
  return render_loop(5, [&](float) { return saturate(tone.sine(990 + 7 * wow())); });
}

// The drum spins on against a tape that stands still.
Samples still_frame(Take& take) {
  Oscillator heads;
  Filter casing(360, 2);
  Filter scuff(2000, 1);
  return render_loop(2, [&](float) {
    const float hum = casing.band(heads.saw(field_hz));
    return hum + 0.1F * scuff.band(white(take.random)) * heads.phase;
  });
}

// A crease passes the heads: shreds of buzz, squeal and noise.
Samples glitch(Take& take) {
  constexpr int shreds = 7;
  Random& random = take.random;
  Samples mix;
  add(mix, thump(70, 0.15F), 0.5F);
  float at = 0;
  for (int shred = 0; shred < shreds; ++shred) {
    const float seconds = random.between(0.025F, 0.07F);
    const float hz = shred % 2 == 0 ? field_hz * 2 : random.between(500.0F, 1900.0F);
    const Curve slip{{0, hz}, {seconds, hz * random.between(0.4F, 1.6F)}};
    const Curve gate{{0, 0}, {0.002F, 1}, {seconds - 0.002F, 1}, {seconds, 0}};
    Oscillator carrier;
    Filter band(random.between(900.0F, 4000.0F), 1);
    const auto tear = [&](float t) {
      return saturate(4 * band.band(carrier.saw(slip(t)) + 0.7F * white(random))) * gate(t);
    };
    add(mix, render(seconds, tear), 1 - 0.1F * static_cast<float>(shred), at);
    at += seconds + random.between(0.0F, 0.015F);
  }
  return mix;
}

// A cassette rattles home and is laced up, and a scrap of the waltz spins up to speed.
Samples tape_collected(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 2300), 0.6F);
  add(mix, rub(random, 2000, {{0, 0}, {0.1F, 1}, {0.14F, 0}}), 0.3F);
  add(mix, clunk(random, 1100), 1, 0.14F);
  add(mix, motor(random, {{0, 40}, {0.2F, 150}, {0.55F, 120}}), 0.3F, 0.2F);
  add(mix, clunk(random, 800), 0.7F, 0.72F);
  Samples scrap;
  add(scrap, tine(note_hz(76), 1.6F), 1);
  add(scrap, tine(note_hz(72), 1.8F), 1, 0.3F);
  add(mix, warbled(varispeed(scrap, {{0, 0.6F}, {0.18F, 1}}), random, 0.015F), 0.35F, 0.3F);
  return mix;
}

Samples tape_start(Take& take) {
  Samples mix;
  add(mix, clunk(take.random, 950), 1);
  add(mix, motor(take.random, {{0, 25}, {0.3F, 130}, {0.6F, 140}}), 0.35F, 0.04F);
  add(mix, click(take.random, 1600), 0.5F, 0.36F);
  return mix;
}

Samples tape_stop(Take& take) {
  Samples mix;
  add(mix, clunk(take.random, 1200), 1);
  add(mix, motor(take.random, {{0, 140}, {0.35F, 20}}), 0.35F);
  return mix;
}

Samples menu_move(Take& take) {
  Samples mix;
  add(mix, click(take.random, 1800), 1);
  add(mix, beep(note_hz(81), 0.04F), 0.25F);
  return mix;
}

Samples menu_choose(Take& take) {
  Samples mix;
  add(mix, clunk(take.random, 1400), 1);
  add(mix, beep(note_hz(76), 0.12F), 0.25F, 0.02F);
  return mix;
}

Samples menu_back(Take& take) {
  Samples mix;
  add(mix, clunk(take.random, 900), 1);
  add(mix, beep(note_hz(63), 0.12F), 0.25F, 0.02F);
  return mix;
}

}  // namespace nightshift::audio::recipe
