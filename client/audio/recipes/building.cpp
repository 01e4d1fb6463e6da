// Sound recipes for the building: its air, its wiring, and the objects that call to a player.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float mains_hz = 60;

}  // namespace

// Rumble, and the hollow resonances of a big empty hall.
Samples room_tone(Take& take) {
  Filter rumble(110);
  Filter hollow(233, 9);
  Filter rafters(415, 12);
  Filter air(900, 0.5F);
  Filter ceiling(1500);
  Drift draught(take.random, 0.4F);
  return render_loop(7, [&](float) {
    const float noise = white(take.random);
    const float gust = draught();
    return 1.6F * rumble.low(noise) + (1 + 0.6F * gust) * hollow.band(noise) +
           (0.6F - 0.4F * gust) * rafters.band(noise) + 0.1F * ceiling.low(air.band(noise));
  });
}

// Wind across the mouth of a pipe, chopped by a fan that nothing drives.
Samples duct_air(Take& take) {
  Filter pipe;
  Filter overtone;
  Filter rush(600, 0.8F);
  Filter lining(1800);
  Drift wind(take.random, 0.5F);
  Oscillator fan;
  return render_loop(9, [&](float) {
    const float noise = white(take.random);
    const float gust = wind();
    pipe.tune(310 + 45 * gust, 28);
    overtone.tune(735 + 120 * gust, 40);
    const float howl = (pipe.band(noise) + 0.6F * overtone.band(noise)) * (1 + 0.7F * gust);
    return lining.low(howl + 0.14F * rush.band(noise) * (1 + 0.4F * fan.sine(4)));
  });
}

// By turns: metal groaning as it cools, knocks that might be knuckles, and something small running.
Samples duct_knock(Take& take) {
  Random& random = take.random;
  Samples mix;
  if (take.number % 3 == 0) {
    const float rate = random.between(50.0F, 90.0F);
    const Curve strain{{0, rate / 3}, {0.7F, rate}, {1.3F, rate * 1.3F}, {2, rate / 2}};
    add(mix, creak(random, random.between(210.0F, 300.0F), strain), 1);
    add(mix, clang(random, 95, 1.2F), 0.5F, 1.8F);
    return mix;
  }
  const bool running = take.number % 3 == 2;
  const Samples panel = clang(random, running ? 330 : 120, running ? 0.18F : 0.8F);
  float at = 0;
  for (int knock = 0; knock < (running ? 13 : 3); ++knock) {
    add(mix, panel, random.between(0.4F, 1.0F), at);
    at += running ? random.between(0.05F, 0.13F) : random.between(0.42F, 0.55F);
  }
  return low_passed(mix, 1800);
}

// A choke that buzzes at twice the mains frequency, and a tube that fizzes on each half cycle.
Samples ballast(Take& take) {
  Oscillator core;
  Filter hum(330);
  Filter casing(1450, 5);
  Filter arc(5200, 2);
  Drift health(take.random, 7);
  return render_loop(3, [&](float) {
    const float buzz = core.saw(2 * mains_hz);
    const float fizz = core.phase < 0.2F ? white(take.random) * (1 + health()) : 0;
    return hum.low(buzz) + 0.8F * casing.band(buzz) + 0.1F * arc.band(fizz);
  });
}

// The starter pings against the glass, and the arc spits.
Samples lamp_tick(Take& take) {
  Random& random = take.random;
  Oscillator mains;
  Filter arc(2800, 0.9F);
  const float seconds = random.between(0.09F, 0.22F);
  const Samples spit = render(seconds, [&](float) {
    const float buzz = mains.saw(2 * mains_hz);
    return arc.band(buzz + (mains.phase < 0.25F ? white(random) : 0));
  });
  Samples mix;
  add(mix, ring(random.between(2500.0F, 3400.0F), {{1, 1, 0.09F}, {2.3F, 0.5F, 0.04F}}), 0.7F);
  add(mix, shaped(spit, {{0, 1}, {seconds * 0.7F, 0.6F}, {seconds, 0}}), 0.8F, 0.015F);
  add(mix, click(random, 2100), 0.5F, seconds);
  return mix;
}

// The tube buzzes, bursts, and its glass patters down.
Samples lamp_blew(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, lamp_tick(take), 0.5F);
  add(mix, burst(random, 1900, 0.6F, 0.12F), 1, 0.08F);
  add(mix, thump(110, 0.15F), 0.5F, 0.08F);
  for (int shard = 0; shard < 22; ++shard) {
    const float late = random.unit();
    add(mix, ring(random.between(3200.0F, 7000.0F), {{1, 1, 0.07F}, {1.5F, 0.6F, 0.04F}}),
        0.35F * (1 - 0.7F * late), 0.85F + 0.6F * late * late);
  }
  return mix;
}

// A transformer, a head drum that never stops, and a reel that catches on each turn.
Samples tape_player(Take& take) {
  constexpr float seconds = 3;
  Oscillator transformer;
  Oscillator drum;
  Oscillator whine;
  Filter casing(200, 2);
  Filter bearing(1100, 3);
  Drift load(take.random, 2);
  Samples mix;
  const auto running = [&](float) {
    const float scrape = bearing.band(white(take.random)) * (1 + drum.sine(30));
    return casing.band(transformer.saw(mains_hz)) + 0.12F * scrape +
           0.04F * whine.sine(690 + 4 * load());
  };
  add(mix, render_loop(seconds, running), 1);
  for (const float at : {0.3F, 1.05F, 1.8F, 2.55F}) add(mix, click(take.random, 1300), 0.6F, at);
  return mix;
}

// Notes of the music box, played backwards.
Samples tape_call(Take& take) {
  constexpr float spacing = 0.9F;
  Samples mix;
  float at = 0;
  for (const float note : {88.0F, 84.0F, 87.0F, 83.0F}) {
    const Samples chime = tine(note_hz(note), 2);
    add(mix, shaped(reversed(chime), {{1.98F, 1}, {2, 0}}), 1, at);
    add(mix, tine(note_hz(note + 12), 0.8F), 0.25F, at + 1.98F);
    at += spacing;
  }
  return wrapped(warbled(mix, take.random, 0.006F), at);
}

// An open fifth in a draught of night air. The air and the pulse make the exit easy to locate.
Samples exit_call(Take& take) {
  StringSection choir(take.random, {57, 64, 69, 76}, 0.002F);
  Filter vowel(800, 1.2F);
  Filter air(4200, 1);
  Oscillator pulse;
  return render_loop(4, [&](float) {
    return (vowel.band(choir()) + 0.05F * air.band(white(take.random))) *
           (1 + 0.45F * pulse.sine(1));
  });
}

// A bolt is drawn, a steel door groans, and the music box finds its missing note.
Samples exit_opened(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, 900), 0.6F);
  add(mix, clang(random, 140, 1.6F), 1, 0.14F);
  add(mix, thump(58, 0.6F), 0.6F, 0.14F);
  add(mix, creak(random, 520, {{0, 40}, {0.6F, 190}, {1.1F, 260}, {1.6F, 70}}), 0.5F, 0.5F);
  add(mix, arpeggio({69, 76, 81}, 0.22F), 0.45F, 0.9F);
  return mix;
}

}  // namespace nightshift::audio::recipe
