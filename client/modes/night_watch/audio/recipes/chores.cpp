// Sound recipes for the four chores, which are found by ear. Each has a distinct rhythm, and is
// strong below 1 kHz, since only those frequencies pass through a door.
#include <array>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {

// A jack-in-the-box's tune, which stops before the pop and starts again.
Samples toy_box(Take& take) {
  constexpr float beat = 0.23F;
  // 0 is a rest.
  constexpr auto tune = std::to_array<float>({69, 0, 69, 71, 0, 71, 72, 76, 72, 69, 0, 64,  //
                                              69, 0, 69, 71, 0, 71, 72, 0,  0,  69, 0, 64,  //
                                              69, 0, 69, 71, 0, 71, 72, 76, 72, 68, 0, 0,   //
                                              0,  0, 0,  0});
  Samples mix;
  float at = 0;
  for (const float note : tune) {
    if (note > 0) add(mix, tine(note_hz(note + 0.2F * white(take.random)), 1.4F), 1, at);
    add(mix, click(take.random, 1500), 0.12F, at);
    at += beat;
  }
  return wrapped(warbled(mix, take.random, 0.012F), at);
}

// Something thick, from a height, into a pool of itself.
Samples dripping(Take& take) {
  constexpr float seconds = 6;
  Random& random = take.random;
  Samples mix;
  for (int drop = 0; drop < 13; ++drop) {
    const float at = seconds / 13 * (static_cast<float>(drop) + random.between(0.0F, 0.3F));
    add(mix, drip(random.between(380.0F, 620.0F)), random.between(0.7F, 1.0F), at);
    add(mix, burst(random, 2600, 1, 0.05F), 0.3F, at);
    add(mix, drip(random.between(900.0F, 1400.0F)), 0.35F, at + random.between(0.1F, 0.17F));
  }
  return wrapped(smeared(mix, 0.35F), seconds);
}

// An element that buzzes, a fan that scrapes its cage, and sparks.
Samples heater(Take& take) {
  constexpr float seconds = 4;
  Random& random = take.random;
  Oscillator element;
  Oscillator fan;
  Drift arcing(random, 22);
  Filter casing(480, 3);
  Filter cage(880, 9);
  Filter sparks(4000, 1);
  const auto burning = [&](float) {
    const float noise = white(random);
    fan.tick(5.5F);
    return casing.band(element.saw(120)) * (1.2F - fan.phase) +
           4 * cage.band(fan.phase < 0.2F ? noise : 0) +
           0.5F * sparks.band(arcing() > 0.65F ? noise : 0);
  };
  return render_loop(seconds, burning);
}

// Between stations, a woman reads out numbers.
Samples radio(Take& take) {
  constexpr float seconds = 8;
  Random& random = take.random;
  const Throat reader{
      .size = 0.88F, .drawl = 1.5F, .voice = 0.9F, .pitch = {{0, 215}, {0.6F, 170}}};
  Oscillator carrier;
  Drift tuning(random, 0.7F);
  Filter crackle(1500, 0.8F);
  const auto between_stations = [&](float) {
    return crackle.band(white(random)) + 0.25F * carrier.sine(760 + 260 * tuning());
  };
  Samples mix;
  add(mix, render_loop(seconds, between_stations), 0.3F);
  float at = 0.2F;
  for (const char* number : {"sIks", "sev@n", "wan", "faIv", "naIn", "sev@n", "sev@n"}) {
    add(mix, overdriven(high_passed(speak(random, number, reader), 350), 3), 1, at);
    at += 1.05F;
  }
  return wrapped(mix, seconds);
}

}  // namespace nightshift::audio::recipe
