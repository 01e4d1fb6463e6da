// Sound recipes for the watchman's work: the pager, the computer, the booth, and carried items.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

Samples stamp(Random& random) {
  Samples mix;
  add(mix, thump(90, 0.14F), 0.6F);
  add(mix, burst(random, 380, 2, 0.14F), 1);
  add(mix, click(random, 1200), 0.5F, 0.08F);
  return mix;
}

}  // namespace

// The pager buzzes against the belt, and chirps twice.
Samples pager(Take& take) {
  Samples mix;
  add(mix, motor(take.random, {{0, 120}, {0.08F, 165}, {0.5F, 160}}), 0.45F);
  for (const float at : {0.0F, 0.09F, 0.3F, 0.39F}) add(mix, beep(2730, 0.06F), 1, at);
  return mix;
}

// The closing-time chime, over the public address, on a tape that drags.
Samples round_waning(Take& take) {
  Samples mix;
  add(mix, click(take.random, 600), 0.5F);
  float at = 0.1F;
  for (const float note : {76.0F, 72.0F, 68.0F}) {
    add(mix, ring(note_hz(note), {{1, 1, 2.2F}, {2.76F, 0.35F, 0.8F}, {5.4F, 0.15F, 0.3F}}), 1, at);
    at += 0.55F;
  }
  return overdriven(varispeed(warbled(mix, take.random, 0.02F), {{0.9F, 1}, {3, 0.8F}}), 2.5F);
}

Samples mail_came(Take& take) {
  Samples mix;
  add(mix, ratchet(take.random, 2100, 6, 0.03F), 0.5F);
  add(mix, beep(note_hz(76), 0.11F), 1, 0.12F);
  add(mix, beep(note_hz(81), 0.25F), 1, 0.24F);
  return mix;
}

// A dot-matrix printer runs off the order.
Samples bought(Take& take) {
  Samples mix;
  for (const float at : {0.0F, 0.36F}) {
    add(mix, high_passed(motor(take.random, {{0, 410}, {0.26F, 430}}), 900), 1, at);
    add(mix, ratchet(take.random, 1200, 3, 0.025F), 0.7F, at + 0.27F);
  }
  add(mix, rub(take.random, 3200, {{0, 0}, {0.12F, 1}, {0.2F, 0}}), 0.7F, 0.8F);
  return mix;
}

// An electric bell, whose clapper strikes twenty times a second.
Samples bell(Take& take) {
  const Samples dome = ring(1180, {{1, 1, 1.1F}, {2.32F, 0.7F, 0.6F}, {3.9F, 0.5F, 0.25F}});
  Samples mix;
  for (int stroke = 0; stroke < 14; ++stroke) {
    const float at = 0.05F * static_cast<float>(stroke) + take.random.between(0.0F, 0.004F);
    add(mix, dome, take.random.between(0.7F, 1.0F), at);
    add(mix, click(take.random, 2400), 0.5F, at);
  }
  return mix;
}

// A rubber stamp, and the buzz of the lock.
Samples admitted(Take& take) {
  Samples mix;
  add(mix, stamp(take.random), 1);
  add(mix, motor(take.random, {{0, 120}, {0.6F, 120}}), 0.4F, 0.2F);
  add(mix, beep(note_hz(81), 0.25F), 0.25F, 0.2F);
  return mix;
}

Samples refused(Take& take) {
  Samples mix;
  add(mix, stamp(take.random), 1);
  for (const float at : {0.2F, 0.5F}) {
    add(mix, beep(note_hz(57), 0.24F), 0.3F, at);
    add(mix, beep(note_hz(58), 0.24F), 0.3F, at);
  }
  return mix;
}

// A form is torn off its pad, and spiked.
Samples complained(Take& take) {
  Samples mix;
  add(mix, rub(take.random, 2800, {{0, 0}, {0.05F, 0.7F}, {0.28F, 1}, {0.3F, 0}}), 0.9F);
  add(mix, stamp(take.random), 1, 0.42F);
  add(mix, tine(note_hz(51), 1.2F), 0.4F, 0.42F);
  return mix;
}

// A tick on the clipboard.
Samples task_done(Take& take) {
  Samples mix;
  add(mix, rub(take.random, 3000, {{0, 0}, {0.03F, 1}, {0.06F, 0.1F}, {0.1F, 1}, {0.2F, 0}}), 0.6F);
  add(mix, arpeggio({76, 81}, 0.14F), 1, 0.12F);
  return mix;
}

Samples chore_found(Take& take) {
  Samples mix;
  add(mix, click(take.random, 2200), 0.6F);
  add(mix, tine(note_hz(76), 1.3F), 1, 0.04F);
  return mix;
}

// A sleeve, and a clip on the belt.
Samples item_taken(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, rub(random, 1700, {{0, 0}, {0.07F, 1}, {0.22F, 0}}), 0.6F);
  add(mix, clang(random, random.between(1300.0F, 1700.0F), 0.2F), 0.7F, 0.06F);
  add(mix, click(random, 1900), 1, 0.24F);
  return mix;
}

// The item bounces twice, and settles.
Samples item_dropped(Take& take) {
  Random& random = take.random;
  const Samples knock = clang(random, random.between(520.0F, 760.0F), 0.2F);
  Samples mix;
  add(mix, burst(random, 320, 2, 0.1F), 0.8F);
  for (const float at : {0.0F, 0.15F, 0.25F, 0.31F}) add(mix, knock, 1 - 2.6F * at, at);
  return mix;
}

// Hessian, and the pellets in it.
Samples sack(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, burst(random, 240, 1.5F, 0.25F), 1);
  add(mix, rub(random, 1300, {{0, 0}, {0.04F, 1}, {0.4F, 0}}), 0.7F);
  add(mix, shaped(ratchet(random, 2900, 22, 0.018F), {{0, 1}, {0.45F, 0}}), 0.4F, 0.03F);
  return mix;
}

// A cork, three gulps and a breath.
Samples swallow(Take& take) {
  Samples mix;
  add(mix, drip(620), 1);
  add(mix, click(take.random, 1000), 0.5F);
  for (const float at : {0.4F, 0.75F, 1.1F}) {
    add(mix, drip(take.random.between(190.0F, 240.0F)), 0.9F, at);
    add(mix, burst(take.random, 500, 3, 0.1F), 0.35F, at);
  }
  add(mix, shaped(speak(take.random, "haa", {.drawl = 2.2F}), {{0.2F, 1}, {0.9F, 0}}), 0.4F, 1.45F);
  return mix;
}

// The cap is unscrewed, a cell slides home, and the cap goes back.
Samples battery_change(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, ratchet(random, 2500, 6, 0.035F), 0.7F);
  add(mix, rub(random, 1900, {{0, 0}, {0.12F, 1}, {0.15F, 0}}), 0.4F, 0.3F);
  add(mix, click(random, 900), 1, 0.45F);
  add(mix, ratchet(random, 2700, 5, 0.035F), 0.7F, 0.6F);
  return mix;
}

// A rocker, and the whistle of a small inverter.
Samples lamp_switch(Take& take) {
  Samples mix;
  add(mix, click(take.random, 1150), 1);
  add(mix, varispeed(beep(3000, 0.45F), {{0, 0.6F}, {0.4F, 1.7F}}), 0.14F, 0.03F);
  add(mix, lamp_tick(take), 0.5F, 0.05F);
  return mix;
}

// A socket wrench, and now and then a tap.
Samples spanner(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.1F, 0.75F, 1.4F, 3.3F, 3.95F}) {
    add(mix, ratchet(random, 2300, 8, 0.028F), 0.7F, at);
    add(mix, creak(random, 620, {{0, 60}, {0.3F, 140}}), 0.3F, at + 0.27F);
  }
  for (const float at : {2.3F, 2.6F}) add(mix, clang(random, 480, 0.5F), 1, at);
  return wrapped(mix, 4.8F);
}

// Hands at work on something small.
Samples scrubbing(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (int stroke = 0; stroke < 6; ++stroke) {
    const float at = 0.35F * static_cast<float>(stroke);
    add(mix, rub(random, stroke % 2 == 0 ? 1500 : 2100, {{0, 0}, {0.14F, 1}, {0.32F, 0}}), 1, at);
    add(mix, click(random, random.between(900.0F, 2000.0F)), 0.5F, at + random.between(0.1F, 0.3F));
  }
  return wrapped(mix, 2.1F);
}

}  // namespace nightshift::audio::recipe
