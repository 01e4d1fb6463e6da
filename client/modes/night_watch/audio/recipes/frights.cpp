// The sounds of the scares, and of what a lockdown shows.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {

Samples sting(Take& take) {
  StringSection strings(take.random, {71, 72, 78, 83, 84}, 0.012F);
  Samples mix;
  add(mix,
      shaped(render(2, [&](float t) { return strings(1 + 0.02F * t); }),
             {{0, 0}, {0.03F, 1}, {0.4F, 0.4F}, {2, 0}}),
      1);
  add(mix, thump(46, 0.8F), 0.8F);
  return mix;
}

// Stitches give way one by one and then all together, over a voice that runs down.
Samples unravelled(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.1F, 0.7F, 1.1F, 1.9F, 2.8F}) {
    add(mix, ratchet(random, random.between(1500.0F, 2600.0F), 14, 0.022F), 0.7F, at);
    add(mix, rub(random, 2200, {{0, 0}, {0.05F, 1}, {0.5F, 0}}), 0.6F, at);
  }
  add(mix,
      speak(random, "haaaaaa",
            {.size = 1.3F,
             .drawl = 5,
             .voice = 1,
             .pitch = {{0, 260}, {1.2F, 190}, {3.5F, 45}},
             .rasp = 0.8F}),
      0.9F, 0.2F);
  add(mix, creak(random, 400, {{0, 10}, {1.5F, 45}, {2, 5}}), 0.5F, 1.6F);
  return overdriven(mix, 1.6F);
}

// The blows grow weaker.
Samples beaten_glass(Take& take) {
  Samples mix;
  for (int blow = 0; blow < 14; ++blow) {
    const float at = 0.4F + 0.31F * static_cast<float>(blow) + take.random.between(0, 0.05F);
    const float force = 1 - 0.05F * static_cast<float>(blow);
    add(mix, thump(take.random.between(95.0F, 120.0F), 0.16F), force, at);
    add(mix, ring(520, {{1, 1, 0.14F}, {2.7F, 0.4F, 0.08F}}), 0.25F * force, at);
  }
  return mix;
}

Samples giggle(Take& take) {
  const float hz = take.random.between(430.0F, 500.0F);
  return speak(
      take.random, "hi hi hi hI hI",
      {.size = 0.62F, .drawl = 0.8F, .voice = 0.8F, .pitch = {{0, hz}, {1.2F, 0.75F * hz}}});
}

Samples running_feet(Take& take) {
  Samples mix;
  for (int step = 0; step < 14; ++step) {
    const float nearness = std::sin(pi * (static_cast<float>(step) + 1) / 15);
    const float at = 0.16F * static_cast<float>(step);
    add(mix, burst(take.random, 1100, 1.2F, 0.06F), nearness, at);
    add(mix, thump(130, 0.07F), 0.6F * nearness, at);
  }
  return mix;
}

// Each bounce is higher than the last.
Samples ball_bounces(Take& /*take*/) {
  Samples mix;
  float at = 0;
  for (int bounce = 1; bounce <= 8; ++bounce) {
    add(mix, ring(210, {{1, 1, 0.15F}, {2.9F, 0.5F, 0.25F}}), static_cast<float>(bounce) / 8, at);
    at += 0.1F * static_cast<float>(bounce);
  }
  return mix;
}

Samples party_horn(Take& take) {
  Oscillator reed;
  Filter paper(1900, 1.5F);
  const Curve hz{{0, 380}, {0.12F, 520}, {0.7F, 500}, {1.8F, 240}};
  return shaped(
      render(1.8F,
             [&](float t) { return paper.band(reed.saw(hz(t)) + 0.3F * white(take.random)); }),
      {{0, 0}, {0.04F, 1}, {0.8F, 0.8F}, {1.8F, 0}});
}

// It stops short of the name.
Samples birthday_tune(Take& take) {
  constexpr std::array<std::pair<float, float>, 11> notes{{{79, 0.75F},
                                                           {79, 0.25F},
                                                           {81, 1},
                                                           {79, 1},
                                                           {84, 1},
                                                           {83, 2},
                                                           {79, 0.75F},
                                                           {79, 0.25F},
                                                           {91, 1},
                                                           {87, 1},
                                                           {84, 1}}};
  Samples mix;
  float at = 0;
  for (const auto& [note, beats] : notes) {
    add(mix, tine(note_hz(note - 0.15F * at), 1.6F), 1, at);
    at += beats * (0.42F + 0.04F * at);
  }
  return warbled(mix, take.random, 0.004F);
}

Samples jack_in_the_box(Take& take) {
  Samples mix;
  add(mix, arpeggio({72, 72, 74, 74, 76, 79, 76, 72}, 0.24F), 0.25F);
  add(mix, ratchet(take.random, 1400, 16, 0.12F), 0.1F);
  add(mix, clang(take.random, 240, 0.9F), 1, 3.2F);
  add(mix, giggle(take), 0.6F, 3.3F);
  return mix;
}

Samples pipes_groan(Take& take) {
  Samples mix;
  add(mix, creak(take.random, 170, {{0, 20}, {1.4F, 70}, {2.6F, 25}}), 1);
  for (const float at : {2.3F, 2.75F, 3.05F}) add(mix, clang(take.random, 140, 0.7F), 0.7F, at);
  return mix;
}

}  // namespace nightshift::audio::recipe
