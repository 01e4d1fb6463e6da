// Sound recipes for room tones and for the building's power supply.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {
namespace {

// One cylinder, which fires `rate` times a second, and its tappets.
Samples diesel(Random& random, const Curve& rate) {
  Oscillator crank{0.9F};
  Filter block(210, 2.5F);
  Filter exhaust(480, 1.2F);
  Filter tappets(2700, 3);
  float force = 1;
  return render(rate.end(), [&](float t) {
    if (crank.tick(rate(t))) force = random.between(0.75F, 1.0F);
    const float since = crank.phase / rate(t);
    const float blast = white(random) * force / (1 + 3000 * since * since);
    const bool tapping = std::abs(crank.phase - 0.55F) < 0.03F;
    return saturate(9 * block.band(blast) + 3 * exhaust.band(blast)) +
           0.5F * tappets.band(tapping ? white(random) : 0);
  });
}

Samples breaker(Random& random) {
  Samples mix;
  add(mix, click(random, 800), 1);
  add(mix, clang(random, 130, 0.9F), 0.9F, 0.012F);
  add(mix, thump(48, 0.7F), 0.7F, 0.012F);
  return overdriven(mix, 2);
}

}  // namespace

// A fan heater, rain on a roof that holds, and a wall clock.
Samples office_tone(Take& take) {
  constexpr float seconds = 6;
  Filter fan(320, 0.6F);
  Filter roof(1100, 0.7F);
  Filter felt(1600);
  Filter carpet(600);
  Oscillator blades;
  Drift gust(take.random, 0.5F);
  const auto warmth = [&](float) {
    const float noise = white(take.random);
    return carpet.low(fan.band(noise)) * (1 + 0.15F * blades.sine(23)) +
           0.16F * felt.low(roof.band(noise)) * (1 + 0.5F * gust());
  };
  Samples mix;
  add(mix, render_loop(seconds, warmth), 0.22F);
  for (int second = 0; second < static_cast<int>(seconds); ++second)
    add(mix, click(take.random, second % 2 == 0 ? 1500 : 1250), 0.55F,
        static_cast<float>(second) + 0.4F);
  return mix;
}

// Water in the mains, and pipes that groan and knock. There are no drips, which a player would
// mistake for a chore.
Samples cellar_tone(Take& take) {
  constexpr float seconds = 11;
  Random& random = take.random;
  Filter earth(90);
  Filter tunnel(174, 11);
  Filter bore(262, 14);
  Filter water;
  Drift surge(random, 0.35F);
  Drift eddies(random, 13);
  const auto flowing = [&](float) {
    const float noise = white(random);
    const float flow = surge();
    water.tune(620 + 170 * eddies(), 6);
    return earth.low(noise) + (1.3F + 0.7F * flow) * tunnel.band(noise) + bore.band(noise) +
           (0.25F - 0.15F * flow) * water.band(noise);
  };
  Samples mix;
  add(mix, render_loop(seconds, flowing), 1);
  add(mix, creak(random, random.between(190.0F, 250.0F), {{0, 25}, {1.2F, 70}, {2.2F, 30}}), 0.5F,
      random.between(0.5F, 3.0F));
  add(mix, low_passed(clang(random, 150, 1.4F), 700), 0.5F, random.between(6.0F, 9.0F));
  return mix;
}

// Wind under the eaves, and timbers that give to it.
Samples loft_tone(Take& take) {
  constexpr float seconds = 10;
  Random& random = take.random;
  Filter gap;
  Filter slates(500, 0.6F);
  Filter lagging(1500);
  Drift wind(random, 0.3F);
  const auto blowing = [&](float) {
    const float noise = white(random);
    const float gust = wind();
    gap.tune(470 + 130 * gust, 22);
    return lagging.low(gap.band(noise) * (1 + 0.8F * gust) + 0.16F * slates.band(noise));
  };
  Samples mix;
  add(mix, render_loop(seconds, blowing), 1);
  for (const float at : {1.0F, 6.0F}) {
    add(mix, creak(random, random.between(300.0F, 420.0F), {{0, 9}, {1.1F, 34}}), 0.55F,
        at + random.between(0.0F, 2.0F));
  }
  return mix;
}

// Rain on tarmac, and on the porch's tin roof.
Samples rain(Take& take) {
  constexpr float seconds = 6;
  constexpr int drops = 150;
  Random& random = take.random;
  Filter sheet(2600, 0.5F);
  Filter gutter(420, 1.5F);
  Drift squall(random, 0.6F);
  const auto falling = [&](float) {
    const float noise = white(random);
    return sheet.band(noise) * (1 + 0.3F * squall()) + 0.7F * gutter.band(noise);
  };
  Samples mix;
  add(mix, render_loop(seconds, falling), 1);
  for (int drop = 0; drop < drops; ++drop) {
    const Samples tin = ring(random.between(900.0F, 3200.0F), {{1, 1, 0.03F}, {1.6F, 0.5F, 0.02F}});
    const float size = random.unit();
    add(mix, tin, 0.8F * size * size, random.between(0.0F, seconds));
  }
  return wrapped(mix, seconds);
}

// Mains hum, which is noticed only when it stops.
Samples mains(Take& /*take*/) {
  Oscillator wiring;
  Filter conduit(300, 1.5F);
  return render_loop(1, [&](float) { return conduit.band(wiring.saw(120)); });
}

// A fan, a tube, and a disk that seeks by itself.
Samples computer(Take& take) {
  constexpr float seconds = 7;
  Random& random = take.random;
  Oscillator spindle;
  Oscillator tube;
  Filter fan(900, 1);
  const auto idling = [&](float) {
    return fan.band(white(random)) + 0.1F * spindle.sine(720) + 0.012F * tube.sine(7860);
  };
  Samples mix;
  add(mix, render_loop(seconds, idling), 0.25F);
  add(mix, ratchet(random, 2100, 7, 0.035F), 1, 1.2F);
  add(mix, ratchet(random, 2300, 3, 0.06F), 0.8F, 1.7F);
  add(mix, ratchet(random, 2000, 11, 0.03F), 0.9F, 5.1F);
  return mix;
}

Samples generator(Take& take) { return crossfaded(diesel(take.random, {{0, 12}, {3.5F, 12}}), 3); }

// Metal ticks as it cools, under a fault buzzer that can be followed in the dark.
Samples dead_generator(Take& take) {
  Samples mix;
  for (const float at : {0.2F, 2.2F}) add(mix, beep(note_hz(75), 0.45F), 0.8F, at);
  for (const float at : {0.9F, 1.3F, 1.45F, 2.9F, 3.6F})
    add(mix, clang(take.random, take.random.between(900.0F, 1600.0F), 0.12F), 0.7F, at);
  return wrapped(mix, 4);
}

// The breaker drops, every motor in the building runs down, and the red lamps click on.
Samples power_failed(Take& take) {
  constexpr float seconds = 3.2F;
  Random& random = take.random;
  const Curve hz{{0, 240}, {0.8F, 130}, {seconds, 24}};
  Oscillator turbines;
  Filter ducts(700, 1.2F);
  const Samples whine = render(seconds, [&](float t) { return ducts.low(turbines.saw(hz(t))); });
  Samples mix;
  add(mix, breaker(random), 1);
  add(mix, shaped(whine, {{0, 0}, {0.05F, 1}, {seconds, 0}}), 0.4F);
  add(mix, shaped(diesel(random, {{0, 12}, {1.2F, 6}, {2.6F, 2}}), {{1.5F, 1}, {2.6F, 0}}), 0.5F);
  add(mix, ratchet(random, 1300, 3, 0.17F), 0.3F, 1.6F);
  return mix;
}

// The generator coughs and catches, and the fluorescent tubes strike one after another.
Samples power_restored(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, breaker(random), 0.8F);
  add(mix,
      shaped(diesel(random, {{0, 3}, {0.9F, 5}, {1.6F, 14}, {2.8F, 12}}), {{1.9F, 1}, {2.8F, 0}}),
      1, 0.1F);
  for (const float at : {1.2F, 1.45F, 1.55F, 1.9F}) add(mix, lamp_tick(take), 0.35F, at);
  return mix;
}

}  // namespace nightshift::audio::recipe
