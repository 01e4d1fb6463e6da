// Sound recipes for thrown balls, falling furniture and doors, and the lesson's chime.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"
#include "client/modes/overtime/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

Samples hollow_ball(Random& random, float hz) {
  Samples mix = ring(hz, {{1, 1, 0.13F}, {2.4F, 0.7F, 0.07F}, {4.3F, 0.5F, 0.04F}});
  add(mix, burst(random, 3600, 1, 0.025F), 0.8F);
  return mix;
}

// Boards crack, and small things scatter, ever more thinly.
Samples splinters(Random& random, int pieces, float seconds) {
  Samples mix;
  for (int piece = 0; piece < pieces; ++piece) {
    const float late = random.unit();
    const float hz = random.between(500.0F, 3800.0F);
    add(mix, piece % 4 == 0 ? clang(random, hz, 0.2F) : burst(random, hz, 2, 0.07F),
        1 - 0.85F * late, seconds * late * late);
  }
  return mix;
}

// A blow to a door, which jumps in its frame.
Samples door_blow(Random& random) {
  Samples mix;
  add(mix, thump(random.between(55.0F, 66.0F), 0.35F), 0.7F);
  add(mix,
      ring(random.between(150.0F, 180.0F), {{1, 1, 0.4F}, {1.6F, 1, 0.3F}, {2.7F, 0.8F, 0.2F}}), 1);
  add(mix, burst(random, 800, 0.7F, 0.25F), 1);
  add(mix, ratchet(random, 2700, 3, 0.04F), 0.7F, 0.02F);
  return mix;
}

}  // namespace

// A sleeve through the air.
Samples ball_thrown(Take& take) {
  return rub(take.random, take.random.between(900.0F, 1200.0F), {{0, 0}, {0.08F, 1}, {0.24F, 0}});
}

// Each bounce is lower and sooner than the last.
Samples ball_landed(Take& take) {
  const float hz = take.random.between(760.0F, 900.0F);
  Samples mix;
  float at = 0;
  float height = 1;
  for (int bounce = 0; bounce < 9; ++bounce) {
    add(mix, hollow_ball(take.random, hz), height, at);
    at += 0.36F * height;
    height *= 0.74F;
  }
  return overdriven(mix, 3);
}

Samples balls_taken(Take& take) {
  Samples mix = step_balls(take);
  for (const float at : {0.25F, 0.36F, 0.5F})
    add(mix, hollow_ball(take.random, 700 + 600 * at), 1, at);
  return mix;
}

// It is rocked three times, each higher than the last, and what is on it slides.
Samples furniture_creaked(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.4F, 0.8F}) {
    const Curve strain{{0, 70 + 90 * at}, {0.45F, 150 + 220 * at}};
    add(mix, creak(random, 330 + 200 * at, strain), 1, at);
    add(mix, creak(random, 1350 + 400 * at, strain), 0.7F, at);
    add(mix, splinters(random, 5, 0.3F), 0.5F, at);
  }
  return overdriven(mix, 3);
}

Samples furniture_fell(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.13F}) {
    add(mix, thump(random.between(44.0F, 54.0F), 0.7F), 0.8F, at);
    add(mix, burst(random, 420, 0.6F, 0.7F), 1, at);
    add(mix, burst(random, 2400, 0.6F, 0.5F), 0.7F, at);
  }
  add(mix, splinters(random, 50, 1.5F), 0.9F);
  return overdriven(mix, 3.5F);
}

Samples wreckage_step(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, splinters(random, 12, 0.25F), 1);
  add(mix, burst(random, 320, 2, 0.14F), 0.7F);
  add(mix, creak(random, random.between(420.0F, 700.0F), {{0, 120}, {0.18F, 60}}), 0.4F, 0.04F);
  return overdriven(mix, 2);
}

Samples door_slammed(Take& take) {
  Samples mix = overdriven(door_blow(take.random), 2);
  add(mix, door_unlatched(take), 0.5F, 0.25F);
  return mix;
}

// A bolt slides, and meets its stop.
Samples door_unlatched(Take& take) {
  Samples mix;
  add(mix, rub(take.random, 3000, {{0, 0}, {0.03F, 1}, {0.12F, 0}}), 0.5F);
  add(mix, click(take.random, 1500), 1, 0.11F);
  add(mix, clang(take.random, 1100, 0.15F), 0.5F, 0.11F);
  return mix;
}

// The handle turns twice, and the bolt holds.
Samples door_tried(Take& take) {
  Samples mix;
  for (const float at : {0.0F, 0.24F}) {
    add(mix, ratchet(take.random, 1400, 3, 0.03F), 1, at);
    add(mix, burst(take.random, 260, 2, 0.14F), 0.8F, at + 0.08F);
  }
  return mix;
}

Samples door_battered(Take& take) {
  Samples mix = door_blow(take.random);
  add(mix, door_blow(take.random), 1.2F, 0.045F);
  add(mix, splinters(take.random, 6, 0.3F), 0.7F);
  return overdriven(mix, 4);
}

// The frame splits, the door hits the wall, and the latch rings on the floor.
Samples door_broken(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, door_blow(random), 1);
  add(mix, burst(random, 2200, 0.6F, 0.45F), 1);
  add(mix, splinters(random, 28, 0.7F), 0.9F);
  add(mix, door_blow(random), 0.8F, 0.22F);
  for (const float at : {0.55F, 0.76F, 0.88F}) add(mix, tine(2900, 0.3F), 1 - at, at);
  return overdriven(mix, 4);
}

Samples lesson_learnt(Take& /*take*/) { return arpeggio({76, 81, 85}, 0.11F); }

}  // namespace nightshift::audio::recipe
