#include "client/audio/synth/instruments.hpp"

#include "client/audio/synth/editing.hpp"

namespace nightshift::audio {
namespace {

// The factor by which the amplitude falls on each sample.
float decay_step(float decay) { return from_decibels(-60 * sample_seconds / decay); }

// Adds a decaying sine, computed as a point that spirals in towards the origin.
void add_mode(Samples& mix, float hz, float level, float decay) {
  if (hz > 0.45F * sample_rate) return;
  const float angle = 2 * pi * hz * sample_seconds;
  const float along = decay_step(decay) * std::cos(angle);
  const float across = decay_step(decay) * std::sin(angle);
  const std::size_t length = count_samples(decay);
  mix.resize(std::max(mix.size(), length));
  float x = level;
  float y = 0;
  for (std::size_t i = 0; i < length; ++i) {
    mix[i] += y;
    const float next_x = x * along - y * across;
    y = x * across + y * along;
    x = next_x;
  }
}

}  // namespace

Samples ring(float hz, std::initializer_list<Mode> modes) {
  Samples mix;
  for (const Mode& mode : modes) add_mode(mix, hz * mode.ratio, mode.level, mode.decay);
  return mix;
}

Samples tine(float hz, float decay) {
  // The modes of a bar that is held at one end, and a neighbour that beats against it.
  return ring(hz, {{1, 1, decay},
                   {1.004F, 0.3F, decay},
                   {2, 0.12F, decay / 3},
                   {6.27F, 0.3F, decay / 5},
                   {17.55F, 0.12F, decay / 25}});
}

Samples arpeggio(std::initializer_list<float> notes, float spacing) {
  constexpr float decay = 2.8F;
  Samples mix;
  float at = 0;
  for (const float note : notes) {
    add(mix, tine(note_hz(note), decay), 1, at);
    at += spacing;
  }
  return mix;
}

Samples clang(Random& random, float hz, float decay) {
  constexpr int modes = 16;
  Samples mix;
  for (int mode = 0; mode < modes; ++mode) {
    const float level = random.between(0.4F, 1.0F) * (mode % 2 == 0 ? 1.0F : -1.0F);
    add_mode(mix, hz, level, decay * random.between(0.6F, 1.0F));
    hz *= random.between(1.08F, 1.36F);
    decay *= 0.9F;
  }
  return mix;
}

Samples thump(float hz, float decay) {
  const float step = decay_step(decay);
  Oscillator skin;
  float level = 1;
  return render(decay, [&](float) {
    level *= step;
    return saturate(2.5F * level * skin.sine(hz * (1 + 1.5F * level * level * level)));
  });
}

Samples burst(Random& random, float hz, float q, float decay) {
  const float step = decay_step(decay);
  Filter band(hz, q);
  Filter top(hz * 3);
  float level = 1;
  return render(decay, [&](float) {
    level *= step;
    return top.low(band.band(white(random) * level));
  });
}

Samples click(Random& random, float hz) {
  Samples mix;
  add(mix, burst(random, hz * 1.6F, 0.8F, 0.02F), 1);
  add(mix, ring(hz, {{0.43F, 0.6F, 0.06F}, {1, 1, 0.04F}, {1.73F, 0.6F, 0.025F}}), 0.8F);
  return mix;
}

Samples rub(Random& random, float hz, const Curve& gain) {
  Filter band(hz, 0.9F);
  Filter top(hz * 2.5F);
  Drift grain(random, 170);
  return render(gain.end(), [&](float t) {
    const float snag = grain();
    return top.low(band.band(white(random))) * (0.3F + snag * snag) * gain(t);
  });
}

Samples creak(Random& random, float hz, const Curve& rate) {
  Oscillator slip;
  Drift grip(random, 25);
  Filter body(hz, 14);
  Filter seam(hz * 2.37F, 18);
  Filter fibres(hz * 5.3F, 9);
  const float seconds = rate.end();
  const Curve gain{{0, 0}, {seconds * 0.25F, 1}, {seconds * 0.7F, 0.8F}, {seconds, 0}};
  return render(seconds, [&](float t) {
    const float jolt = slip.tick(rate(t) * (1 + 0.25F * grip())) ? random.between(0.4F, 1.0F) : 0;
    return (body.band(jolt) + 0.6F * seam.band(jolt) + 0.15F * fibres.band(jolt)) * gain(t);
  });
}

Samples drip(float hz) {
  constexpr float decay = 0.13F;
  const float step = decay_step(decay);
  Oscillator bubble;
  float level = 1;
  return render(decay, [&](float t) {
    level *= step;
    return level * bubble.sine(hz * (1 + 14 * t));
  });
}

Samples ratchet(Random& random, float hz, int teeth, float spacing) {
  Samples mix;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const Samples pawl = click(random, hz * random.between(0.93F, 1.07F));
    const float late = random.between(0.0F, 0.2F);
    add(mix, pawl, random.between(0.6F, 1.0F), spacing * (static_cast<float>(tooth) + late));
  }
  return mix;
}

Samples toll(float hz, float decay) {
  return ring(hz, {{0.5F, 0.5F, decay},
                   {1, 0.8F, decay * 0.8F},
                   {1.003F, 0.4F, decay * 0.8F},
                   {1.19F, 0.7F, decay * 0.6F},
                   {1.5F, 0.25F, decay * 0.4F},
                   {2, 1, decay * 0.45F},
                   {2.66F, 0.4F, decay * 0.2F},
                   {4.07F, 0.35F, decay * 0.1F}});
}

Samples beep(float hz, float seconds) {
  Oscillator beeper;
  const Curve gain{{0, 0}, {0.004F, 1}, {seconds / 2, 0.7F}, {seconds, 0}};
  return render(seconds, [&](float t) { return saturate(2 * beeper.sine(hz)) * gain(t); });
}

Samples motor(Random& random, const Curve& rate) {
  Oscillator shaft;
  Oscillator gears;
  Filter casing(900, 2);
  Filter belt(2600, 1.5F);
  const float seconds = rate.end();
  const Curve gain{{0, 0}, {0.04F, 1}, {seconds - 0.06F, 1}, {seconds, 0}};
  return render(seconds, [&](float t) {
    const float turn = shaft.saw(rate(t));
    const float whine = 0.12F * gears.sine(rate(t) * 11);
    return (casing.band(turn) + whine + 0.3F * belt.band(white(random)) * turn) * gain(t);
  });
}

}  // namespace nightshift::audio
