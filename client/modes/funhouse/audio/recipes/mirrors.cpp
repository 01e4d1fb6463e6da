// Sound recipes for the hall of mirrors: air, lamps, doors and shutters. Each has glass in it.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"
#include "client/modes/funhouse/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr float buzz_hz = 120;  // twice the mains frequency

// A sheet of glass that chatters in its frame, less and less.
Samples loose_pane(Random& random, int knocks, float seconds) {
  const Samples pane = clang(random, random.between(1250.0F, 1650.0F), 0.2F);
  Samples mix;
  for (int knock = 0; knock < knocks; ++knock) {
    const float late =
        (static_cast<float>(knock) + 0.6F * random.unit()) / static_cast<float>(knocks);
    add(mix, pane, (1 - late) * (1 - late) * random.between(0.6F, 1.0F), seconds * late);
  }
  return mix;
}

// A tall plywood leaf, struck.
Samples leaf(Random& random, float hz, float decay) {
  Samples mix;
  add(mix, ring(hz, {{1, 1, decay}, {1.58F, 0.8F, decay * 0.7F}, {2.71F, 0.6F, decay / 2}}), 0.7F);
  add(mix, burst(random, hz * 2.2F, 1.5F, decay * 0.7F), 1);
  add(mix, burst(random, 1900, 0.7F, 0.05F), 0.8F);
  return mix;
}

// Current that jumps a bad contact on each half cycle.
Samples arc(Random& random, const Curve& gain) {
  Oscillator mains;
  Drift contact(random, 45);
  Filter sparks(3300, 0.9F);
  Filter holder(900, 3);
  return render(gain.end(), [&](float t) {
    const float wave = mains.saw(buzz_hz);
    const float grip = std::max(contact() + 0.3F, 0.0F);
    const float spark = mains.phase < 0.25F ? white(random) : 0;
    return (sparks.band(spark) + 0.9F * holder.band(wave)) * grip * gain(t);
  });
}

Samples filament(float hz, float decay) {
  return ring(hz, {{1, 1, decay}, {1.47F, 0.5F, decay * 0.6F}, {2.09F, 0.3F, decay / 3}});
}

}  // namespace

// Still air in a small room, and panes that sing in it by turns, like the rim of a wine glass.
Samples mirror_tone(Take& take) {
  Filter floor(140);
  Filter cell(296, 7);
  Filter low_pane(note_hz(81), 260);
  Filter middle_pane(note_hz(87.2F), 300);
  Filter high_pane(note_hz(94), 340);
  Drift draught(take.random, 0.3F);
  Drift shiver(take.random, 0.45F);
  return render_loop(8, [&](float) {
    const float noise = white(take.random);
    const float gust = draught();
    const float glass = (1 + gust) * low_pane.band(noise) + (1 - gust) * middle_pane.band(noise) +
                        0.4F * (1 + shiver()) * high_pane.band(noise);
    return 0.9F * floor.low(noise) + 0.5F * cell.band(noise) + 0.7F * glass;
  });
}

// The buzz stays below 1.5 kHz, leaving the treble for the sounds that a player must locate.
Samples lamp_buzz(Take& take) {
  Oscillator coil;
  Filter hum(420, 1.4F);
  Filter shade(1080, 9);
  Drift heat(take.random, 5);
  return render_loop(2, [&](float) {
    const float buzz = coil.saw(buzz_hz);
    return hum.low(buzz) + (1.1F + 0.4F * heat()) * shade.band(buzz);
  });
}

Samples lamp_sputter(Take& take) {
  return crossfaded(low_passed(arc(take.random, {{0, 1}, {2.6F, 1}}), 3800), 2.3F);
}

// A relay, a spit of current, and the cold filament's ping.
Samples lamp_caught(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, random.between(850.0F, 1050.0F)), 0.7F);
  add(mix, thump(110, 0.09F), 0.3F);
  add(mix, arc(random, {{0, 1}, {0.07F, 0.8F}, {0.2F, 0}}), 0.8F, 0.008F);
  add(mix, filament(random.between(2900.0F, 3400.0F), 0.4F), 0.35F, 0.02F);
  return mix;
}

// A pop, the hum running down, and the glass ticking as it cools.
Samples lamp_died(Take& take) {
  Random& random = take.random;
  const Curve sag{{0, buzz_hz}, {0.45F, 38}};
  Oscillator coil;
  Filter shade(520, 2);
  const Samples hum = render(sag.end(), [&](float t) { return shade.band(coil.saw(sag(t))); });
  Samples mix;
  add(mix, burst(random, random.between(650.0F, 800.0F), 2.5F, 0.12F), 1);
  add(mix, burst(random, 3600, 0.7F, 0.06F), 0.8F);
  add(mix, filament(random.between(2300.0F, 2600.0F), 0.5F), 0.35F);
  add(mix, shaped(hum, {{0, 1}, {sag.end(), 0}}), 0.4F);
  float level = 0.16F;
  for (const float at : {0.42F, 0.66F, 1.02F}) {
    add(mix, filament(random.between(3900.0F, 4500.0F), 0.06F), level, at);
    level *= 0.65F;
  }
  return overdriven(mix, 2.5F);
}

// A spring hinge under load. It is played faster as the leaf moves faster.
Samples hinge(Take& take) {
  Random& random = take.random;
  Oscillator slip;
  Drift load(random, 2.2F);
  Drift grip(random, 31);
  Filter frame(470, 11);
  Filter pin(1180, 20);
  Filter spring(3500, 12);
  return render_loop(4, [&](float) {
    const float strain = load();
    const bool slips = slip.tick(52 * (1 + 0.45F * strain + 0.12F * grip()));
    const float jolt = slips ? random.between(0.5F, 1.0F) * (1 + 0.3F * strain) : 0;
    return frame.band(jolt) + pin.band(jolt) + 0.22F * spring.band(jolt);
  });
}

// Fingertips on cold glass, and a catch that is let go as gently as it can be.
Samples door_eased(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, burst(random, random.between(300.0F, 380.0F), 2, 0.1F), 1);
  add(mix, rub(random, 1700, {{0, 0}, {0.05F, 1}, {0.24F, 0}}), 0.3F);
  add(mix, click(random, random.between(1500.0F, 1800.0F)), 0.3F, 0.11F);
  return mix;
}

// Two felted edges meet.
Samples door_settled(Take& take) {
  Samples mix;
  add(mix, burst(take.random, 260, 2.5F, 0.14F), 1);
  add(mix, loose_pane(take.random, 2, 0.06F), 0.1F, 0.005F);
  return mix;
}

// A shoulder on the leaves, a rush of air, and each leaf against its stop, with its glass ringing.
Samples door_shoved(Take& take) {
  Random& random = take.random;
  const float stop = random.between(0.11F, 0.14F);
  Samples mix;
  add(mix, thump(random.between(62.0F, 72.0F), 0.3F), 0.6F);
  add(mix, leaf(random, random.between(135.0F, 160.0F), 0.32F), 1);
  add(mix, rub(random, 800, {{0, 0}, {0.06F, 1}, {0.2F, 0}}), 0.25F);
  add(mix, leaf(random, random.between(190.0F, 215.0F), 0.3F), 0.8F, stop);
  add(mix, leaf(random, random.between(165.0F, 185.0F), 0.3F), 0.6F, stop + 0.035F);
  add(mix, loose_pane(random, 12, 0.6F), 0.5F, stop);
  add(mix, creak(random, 900, {{0, 150}, {0.35F, 45}}), 0.12F, stop);
  return overdriven(mix, 2.6F);
}

// The leaves flap past each other, sooner and softer each time. No other sound has that rhythm.
Samples door_slapped(Take& take) {
  Random& random = take.random;
  Samples mix;
  float at = 0;
  float gap = random.between(0.17F, 0.2F);
  for (const float level : {1.0F, 0.5F, 0.26F, 0.12F}) {
    add(mix, leaf(random, random.between(250.0F, 310.0F), 0.13F), level, at);
    add(mix, loose_pane(random, 3, 0.08F), 0.35F * level, at);
    at += gap;
    gap *= 0.72F;
  }
  return overdriven(mix, 2);
}

// A fairground's electric bell, twice, and a chain taking up its slack.
Samples ring_warning(Take& take) {
  constexpr int strikes = 11;
  const Samples gong = toll(note_hz(75), 0.9F);
  Samples mix;
  for (const float start : {0.0F, 0.95F}) {
    for (int strike = 0; strike < strikes; ++strike) {
      const float at = start + 0.052F * static_cast<float>(strike);
      add(mix, gong, take.random.between(0.5F, 1.0F), at);
    }
  }
  add(mix, ratchet(take.random, 520, 9, 0.085F), 0.9F, 1.6F);
  return warbled(mix, take.random, 0.004F);
}

// Steel slats run down their rails, and land one after another round the ring.
Samples shutters(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, shaped(ratchet(random, 610, 20, 0.028F), {{0, 0.5F}, {0.55F, 1}}), 0.5F);
  add(mix, rub(random, 420, {{0, 0.3F}, {0.5F, 1}, {0.62F, 0}}), 0.4F);
  float level = 1;
  float top = 5000;
  for (const float at : {0.55F, 0.78F, 0.96F, 1.21F}) {
    add(mix, low_passed(clang(random, random.between(105.0F, 150.0F), 1.1F), top), level, at);
    add(mix, thump(50, 0.5F), 0.5F * level, at);
    level *= 0.62F;
    top *= 0.5F;
  }
  add(mix, loose_pane(random, 14, 1), 0.14F, 0.58F);
  return overdriven(mix, 1.6F);
}

}  // namespace nightshift::audio::recipe
