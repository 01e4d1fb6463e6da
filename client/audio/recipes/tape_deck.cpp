// Sound recipes for the tape that the game is played from, its deck, and the decks in the room.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"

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

// A relay drops, a tube strikes, and the machine beeps as if it had been asked something.
Samples machine_wakes(Take& take) {
  Samples mix;
  add(mix, clunk(take.random, 700), 1);
  add(mix, motor(take.random, {{0, 20}, {0.5F, 110}, {0.9F, 120}}), 0.5F, 0.05F);
  add(mix, beep(note_hz(83), 0.14F), 0.5F, 0.35F);
  add(mix, beep(note_hz(88), 0.3F), 0.5F, 0.55F);
  return mix;
}

// A throbbing hum. A listener locates it by its fizz and pips, which are cut when it is behind.
Samples machine_call(Take& take) {
  constexpr float seconds = 4;
  Oscillator low;
  Oscillator high;
  Oscillator throb;
  Filter casing(520, 1.4F);
  Filter fizz(4600, 1.2F);
  const auto humming = [&](float) {
    const float buzz = low.saw(165) + 0.7F * high.saw(248);
    const float sparks = fizz.band(low.phase < 0.3F ? white(take.random) : 0);
    return (casing.band(buzz) + 0.55F * sparks) * (1 + 0.5F * throb.sine(2));
  };
  Samples mix;
  add(mix, render_loop(seconds, humming), 1);
  for (const float at : {0.6F, 1.6F, 2.6F, 3.6F}) {
    add(mix, ring(note_hz(88), {{1, 1, 0.3F}, {3, 0.6F, 0.15F}}), 0.55F, at);
  }
  return mix;
}

// A cassette is snatched up, and its reels chatter in the shell.
Samples tape_taken(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, 1800, {{0, 0}, {0.06F, 1}, {0.16F, 0}}), 0.5F);
  for (const float at : {0.07F, 0.13F, 0.17F, 0.26F, 0.3F}) {
    add(mix, click(random, random.between(1400.0F, 2500.0F)), 1 - 2 * at, at);
  }
  add(mix, warbled(tine(note_hz(76), 1.4F), random, 0.015F), 0.35F, 0.2F);
  return mix;
}

Samples tape_loaded(Take& take) {
  Samples mix;
  add(mix, rub(take.random, 1500, {{0, 0}, {0.08F, 1}, {0.12F, 0}}), 0.4F);
  add(mix, clunk(take.random, 1000), 1, 0.1F);
  add(mix, motor(take.random, {{0, 50}, {0.25F, 90}}), 0.4F, 0.14F);
  add(mix, clunk(take.random, 650), 0.9F, 0.38F);
  return mix;
}

// Dry gears, a reel that knocks on each turn, and a party gabbling backwards past the heads. The
// bass range is left free for Grinny's growl.
Samples rewind(Take& take) {
  constexpr float seconds = 4;
  Random& random = take.random;
  Oscillator gears;
  Oscillator squeal;
  Oscillator reel;
  Drift slip(random, 3);
  Filter casing(1300, 1.5F);
  Filter tape(4200, 1);
  const auto whining = [&](float) {
    const float turn = reel.saw(11);
    const float speed = 1 + 0.012F * slip() + 0.006F * turn;
    return casing.band(gears.saw(330 * speed)) * (1 + 0.4F * turn) +
           0.3F * squeal.sine(1480 * speed) + 0.3F * tape.band(white(random)) * (1 + 0.6F * turn);
  };
  const Throat child{.size = 0.85F, .voice = 0.9F, .pitch = {{0, 260}, {2, 330}, {5, 220}}};
  const Samples party =
      speak(random, "hApi b@rfdei tu yuu hApi b@rfdei tu yuu k@m@n pleei wIf @ss", child);
  Samples gabble;
  for (const float at : {0.0F, 2.0F}) {
    add(gabble, varispeed(reversed(party), {{0, 2.4F + 0.2F * at}}), 1, at);
  }
  Samples mix;
  add(mix, render_loop(seconds, whining), 1);
  add(mix, wrapped(gabble, seconds), 0.55F);
  return mix;
}

// The reel hits its end, the cassette is thrown up, and the waltz gets one bar further.
Samples tape_rewound(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, clunk(random, 600), 1);
  add(mix, motor(random, {{0, 260}, {0.5F, 30}}), 0.5F);
  add(mix, clunk(random, 1150), 0.7F, 0.5F);
  add(mix, warbled(arpeggio({76, 72, 69}, 0.26F), random, 0.012F), 0.55F, 0.6F);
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
