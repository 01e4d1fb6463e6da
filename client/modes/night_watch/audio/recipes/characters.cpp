// Sound recipes for the cast, the crew and the phantoms.
#include <string>
#include <string_view>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

// Talk with no words in it, and no long rest, since a speaker starts anywhere in the loop.
Samples chatter(Random& random, float size, float hz) {
  constexpr float seconds = 7;
  constexpr std::string_view consonants = "mnlwrdbvhnmtsk";
  constexpr std::string_view vowels = "@@IIeAaoU";
  Samples mix;
  while (duration(mix) < seconds) {
    std::string phrase;
    for (int syllable = 0; syllable < 7; ++syllable) {
      phrase += consonants[random.below(consonants.size())];
      phrase += vowels[random.below(vowels.size())];
    }
    const auto around = [&](float share) { return hz * share * random.between(0.92F, 1.08F); };
    const Throat throat{.size = size,
                        .voice = 0.88F,
                        .pitch = {{0, around(1)},
                                  {0.25F, around(1.2F)},
                                  {0.6F, around(0.98F)},
                                  {0.85F, around(1.08F)},
                                  {1.25F, around(0.82F)}},
                        .rasp = 0.15F};
    add(mix, low_passed(speak(random, phrase, throat), 2200), 1, duration(mix));
  }
  return shaped(mix, {{0, 0}, {0.01F, 1}, {duration(mix) - 0.03F, 1}, {duration(mix), 0}});
}

}  // namespace

// An escapement, in a hollow chest.
Samples clockwork(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, click(random, random.between(2050.0F, 2200.0F)), 1);
  add(mix, ring(410, {{1, 1, 0.12F}, {2.7F, 0.4F, 0.06F}}), 0.6F);
  add(mix, ring(3900, {{1, 1, 0.25F}}), 0.1F);  // the hairspring
  add(mix, click(random, 2900), 0.35F, 0.045F);
  return mix;
}

// The clockwork, with something wet beating behind it.
Samples racing_heart(Take& take) {
  Samples mix;
  add(mix, clockwork(take), 0.8F);
  add(mix, heartbeat(take), 1);
  add(mix, drip(take.random.between(210.0F, 260.0F)), 0.5F, 0.03F);
  return overdriven(mix, 2);
}

// The heart falters, the mainspring snaps, and the works run away.
Samples heart_failed(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.3F, 0.75F, 1.45F}) add(mix, clockwork(take), 0.8F, at);
  add(mix, varispeed(clang(random, 310, 1.8F), {{0, 1.3F}, {0.5F, 0.8F}, {2, 0.6F}}), 1, 2.1F);
  add(mix, shaped(motor(random, {{0, 210}, {1.6F, 12}}), {{0, 1}, {1.6F, 0}}), 0.5F, 2.1F);
  add(mix, thump(48, 0.8F), 0.6F, 2.1F);
  return mix;
}

// A half turn of the key, and a new grip.
Samples winding(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.8F}) {
    add(mix, ratchet(random, 1750, 11, 0.048F), 1, at);
    add(mix, creak(random, 540, {{0, 35}, {0.5F, 95}}), 0.35F, at);
  }
  return wrapped(mix, 1.6F);
}

// A jaw of steel, and a swallow that no machine should have.
Samples chewing(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.5F, 1.0F, 1.5F}) {
    add(mix, motor(random, {{0, 70}, {0.2F, 130}}), 0.3F, at);
    add(mix,
        shaped(ratchet(random, random.between(900.0F, 1500.0F), 9, 0.016F), {{0, 1}, {0.2F, 0}}), 1,
        at + 0.2F);
    add(mix, burst(random, 300, 2, 0.15F), 0.7F, at + 0.2F);
  }
  add(mix, drip(170), 0.9F, 2.1F);
  return wrapped(mix, 2.5F);
}

// A stomach, and a whimper from the voice box.
Samples hunger(Take& take) {
  Random& random = take.random;
  const Throat toy{.size = 1.1F,
                   .drawl = 4,
                   .voice = 0.9F,
                   .pitch = {{0, 210}, {0.4F, 260}, {1.2F, 140}},
                   .rasp = 0.3F};
  Samples mix;
  add(mix, creak(random, 230, {{0, 18}, {0.6F, 55}, {1.5F, 14}}), 1, 0.1F);
  for (int bubble = 0; bubble < 7; ++bubble)
    add(mix, drip(random.between(150.0F, 330.0F)), 0.4F, random.between(0.3F, 1.6F));
  add(mix, warbled(speak(random, "mmUm", toy), random, 0.02F), 0.45F, 3.6F);
  return wrapped(mix, 7);
}

// A servo lifts a padded foot, and drops it. Unlike Grinny's step, this has no bell.
Samples cast_step(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(62.0F, 72.0F), 0.22F), 0.6F);
  add(mix, burst(random, random.between(260.0F, 320.0F), 2, 0.18F), 1);
  add(mix, clang(random, random.between(520.0F, 640.0F), 0.15F), 0.35F, 0.02F);
  add(mix, motor(random, {{0, 110}, {0.12F, random.between(190.0F, 230.0F)}, {0.26F, 130}}), 0.3F,
      0.1F);
  return mix;
}

// Bare metal, with nothing to cushion it, and the other foot dragged.
Samples husk_step(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(52.0F, 60.0F), 0.3F), 0.6F);
  add(mix, clang(random, random.between(170.0F, 220.0F), 0.45F), 1);
  add(mix, ratchet(random, 2600, 4, 0.03F), 0.4F, 0.04F);
  add(mix, creak(random, random.between(1300.0F, 1700.0F), {{0, 140}, {0.2F, 380}, {0.4F, 170}}),
      0.45F, 0.12F);
  add(mix, rub(random, 3300, {{0, 0}, {0.15F, 1}, {0.4F, 0}}), 0.3F, 0.12F);
  return overdriven(mix, 2);
}

// Stripped gears, and a voice box that is stuck on its greeting.
Samples husk_grind(Take& take) {
  constexpr float seconds = 4.2F;
  Random& random = take.random;
  const Throat toy{
      .size = 1.2F, .drawl = 1.6F, .voice = 0.9F, .pitch = {{0, 120}, {1.6F, 70}}, .rasp = 0.6F};
  Samples mix;
  for (const float at : {0.0F, 1.4F, 2.8F})
    add(mix, creak(random, random.between(380.0F, 480.0F), {{0, 28}, {0.8F, 75}, {1.7F, 22}}), 0.7F,
        at);
  add(mix, overdriven(warbled(speak(random, "he he he heloo", toy), random, 0.03F), 4), 0.8F, 0.8F);
  return wrapped(mix, seconds);
}

// A rubber boot, overalls, and keys.
Samples crew_step(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(80.0F, 95.0F), 0.1F), 0.5F);
  add(mix, burst(random, random.between(340.0F, 440.0F), 1.8F, 0.11F), 1);
  add(mix, rub(random, 2000, {{0, 0}, {0.08F, 1}, {0.22F, 0}}), 0.25F);
  add(mix, clang(random, random.between(2600.0F, 3200.0F), 0.12F), 0.15F, 0.06F);
  return mix;
}

Samples low_voice(Take& take) { return chatter(take.random, 1, 112); }
Samples high_voice(Take& take) { return chatter(take.random, 0.86F, 200); }

// Knuckles, from someone who is in no hurry.
Samples knocking(Take& take) {
  Random& random = take.random;
  Samples mix;
  float at = 0;
  for (int knock = 0; knock < 3; ++knock) {
    add(mix, burst(random, random.between(250.0F, 290.0F), 5, 0.22F), 1, at);
    add(mix, burst(random, 900, 2, 0.05F), 0.6F, at);
    add(mix, thump(85, 0.12F), 0.5F, at);
    at += random.between(0.45F, 0.6F);
  }
  return mix;
}

// A gasp, sucked backwards into nothing.
Samples phantom_gone(Take& take) {
  Samples mix;
  add(mix, shaped(speak(take.random, "hAi", {.size = 0.8F}), {{0, 0}, {0.3F, 1}, {0.34F, 0}}), 1);
  add(mix, reversed(clang(take.random, 700, 0.34F)), 0.7F);
  add(mix, thump(50, 0.5F), 0.6F, 0.34F);
  return mix;
}

}  // namespace nightshift::audio::recipe
