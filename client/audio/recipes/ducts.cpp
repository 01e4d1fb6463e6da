// Sound recipes for something heavy in the ducts: lower and closer than the building's usual
// knocks.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {
namespace {

// A panel takes a weight, and buckles.
Samples buckle(Random& random) {
  Samples mix;
  add(mix, thump(random.between(50.0F, 62.0F), 0.45F), 0.8F);
  add(mix, clang(random, random.between(120.0F, 160.0F), 0.7F), 1);
  add(mix, burst(random, 900, 0.8F, 0.1F), 0.5F);
  return mix;
}

Samples claws(Random& random, float seconds) {
  const Curve drag{{0, 90}, {seconds / 2, random.between(200.0F, 320.0F)}, {seconds, 120}};
  Samples mix;
  add(mix, creak(random, random.between(1200.0F, 1700.0F), drag), 1);
  add(mix, rub(random, 3400, {{0, 0}, {seconds / 3, 1}, {seconds, 0}}), 0.6F);
  return mix;
}

}  // namespace

// A hand, a knee, and the rest of the body dragged after.
Samples duct_thump(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, buckle(random), 1);
  add(mix, buckle(random), 0.7F, random.between(0.2F, 0.32F));
  add(mix, claws(random, 0.55F), 0.25F, 0.45F);
  return overdriven(mix, 1.8F);
}

// Something scrambles into the vent, and away up the shaft.
Samples vent_entered(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, claws(random, 0.7F), 0.7F);
  float at = 0.7F;
  for (int knock = 0; knock < 9; ++knock) {
    const float left = 1 - 0.09F * static_cast<float>(knock);
    add(mix, low_passed(buckle(random), 3000 * left), left, at);
    add(mix, claws(random, 0.25F), 0.3F * left, at + 0.05F);
    at += random.between(0.14F, 0.24F);
  }
  return mix;
}

// The grille is shaken from behind, ever harder, for a second. Then claws find the floor.
Samples vent_rattle(Take& take) {
  constexpr int shakes = 15;
  Random& random = take.random;
  Samples mix;
  for (int shake = 0; shake < shakes; ++shake) {
    const float at = static_cast<float>(shake) / shakes + random.between(0.0F, 0.025F);
    add(mix, clang(random, random.between(380.0F, 560.0F), 0.2F), 0.6F + 0.4F * at, at);
    add(mix, click(random, random.between(2200.0F, 3400.0F)), 0.6F, at);
    if (shake % 5 == 0) add(mix, buckle(random), 0.7F, at);
  }
  for (const float at : {1.15F, 1.45F, 1.75F}) add(mix, claws(random, 0.3F), 0.5F, at);
  return overdriven(mix, 2);
}

Samples vent_bang(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, clang(random, random.between(210.0F, 260.0F), 1.1F), 1);
  add(mix, clang(random, random.between(600.0F, 720.0F), 0.5F), 0.7F, 0.03F);
  add(mix, burst(random, 2600, 0.7F, 0.15F), 0.7F);
  add(mix, thump(64, 0.3F), 0.6F);
  return overdriven(mix, 2.5F);
}

}  // namespace nightshift::audio::recipe
