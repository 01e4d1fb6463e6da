// Sound recipes for Night Watch's music, in A minor like the rest of the score.
#include <array>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/night_watch/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

// A time clock stamps a card.
Samples punch(Random& random) {
  Samples mix;
  add(mix, rub(random, 2600, {{0, 0}, {0.08F, 1}, {0.12F, 0}}), 0.25F);
  add(mix, click(random, 700), 1, 0.12F);
  add(mix, clang(random, 260, 0.4F), 0.8F, 0.13F);
  add(mix, thump(80, 0.2F), 0.6F, 0.13F);
  return mix;
}

}  // namespace

// The company's hold music, on a worn-out tape. It is the only comforting sound.
Samples office_tune(Take& take) {
  constexpr float bar = 3.6F;
  constexpr std::array<std::array<float, 4>, 4> chords{
      {{57, 64, 67, 72}, {53, 60, 64, 69}, {50, 60, 65, 69}, {52, 59, 62, 68}}};
  constexpr std::array<float, 4> tune{76, 72, 74, 71};
  const auto key = [](float note) {
    return ring(note_hz(note), {{1, 1, 4}, {2, 0.3F, 2}, {3, 0.08F, 0.9F}, {7.1F, 0.04F, 0.15F}});
  };
  Samples mix;
  float at = 0.05F;
  for (std::size_t index = 0; index < chords.size(); ++index) {
    float spread = 0;
    for (const float note : chords[index]) {
      add(mix, key(note), 0.6F, at + spread);
      spread += 0.05F;
    }
    add(mix, key(tune[index]), 0.7F, at + bar / 2);
    at += bar;
  }
  return wrapped(warbled(mix, take.random, 0.012F), bar * chords.size());
}

// Two rotors a tritone apart, which wind up and sag.
Samples siren(Take& take) {
  constexpr float seconds = 4;
  Oscillator low;
  Oscillator high;
  Oscillator sweep;
  Drift bearing(take.random, 9);
  Filter horn(900, 1.3F);
  return render_loop(seconds, [&](float) {
    const float speed = sweep.sine(1 / seconds);
    const float hz = note_hz(64) * (1 + 0.22F * speed + 0.006F * bearing());
    return horn.band(saturate(low.saw(hz) + high.saw(hz * 1.414F))) * (1 + 0.45F * speed);
  });
}

// Each ear has a note of its own, over the rush of the blood.
Samples ringing_ears(Take& take) {
  const float hz = take.random.between(3100.0F, 3500.0F);
  Oscillator whistle;
  Oscillator pulse;
  Drift swell(take.random, 0.5F);
  Filter blood(260, 1.5F);
  return render_loop(5, [&](float) {
    return 0.05F * whistle.sine(hz) * (1 + 0.8F * swell()) +
           blood.band(white(take.random)) * (1 + 0.7F * pulse.sine(1.6F));
  });
}

// A card is punched, and the waltz's first notes sink out of tune.
Samples night_began(Take& take) {
  Samples mix;
  add(mix, punch(take.random), 1);
  add(mix, varispeed(arpeggio({76, 72, 76, 71}, 0.45F), {{1, 1}, {3.5F, 0.9F}}), 0.5F, 0.5F);
  add(mix, toll(note_hz(45), 4), 0.5F, 0.5F);
  return mix;
}

// The card is punched again, and there are birds.
Samples night_ended(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, punch(random), 1);
  add(mix, arpeggio({69, 73, 76}, 0.3F), 0.45F, 0.4F);
  for (const float at : {1.6F, 1.75F, 1.87F, 2.9F, 3.02F, 3.2F, 3.3F})
    add(mix, drip(random.between(2300.0F, 3100.0F)), 0.14F, at);
  return mix;
}

// A timer is set going.
Samples round_began(Take& take) {
  Samples mix;
  add(mix, thump(46, 1.2F), 0.7F);
  add(mix, low_passed(toll(note_hz(45), 3.5F), 900), 1);
  add(mix, shaped(ratchet(take.random, 1700, 6, 0.5F), {{0, 1}, {3, 0}}), 0.5F, 0.1F);
  return mix;
}

// The clock strikes, and everything upstairs screams.
Samples rage_began(Take& take) {
  constexpr float seconds = 4.5F;
  Random& random = take.random;
  StringSection brass(random, {33, 34, 45, 51, 58, 63}, 0.012F);
  const Curve rise{{0, 0.94F}, {1.5F, 1}, {seconds, 1.12F}};
  Filter bell(1300, 1.2F);
  const Samples chord =
      render(seconds, [&](float t) { return bell.low(saturate(5 * brass(rise(t)))); });
  Samples mix;
  add(mix, thump(40, 1.6F), 0.8F);
  add(mix, toll(note_hz(51), 4), 1);
  add(mix, shaped(chord, {{0, 0}, {0.04F, 1}, {1.5F, 0.6F}, {seconds, 0}}), 0.8F);
  for (const float hz : {170.0F, 290.0F, 470.0F}) {
    const Throat throat{.size = random.between(0.9F, 1.4F),
                        .drawl = 4.5F,
                        .voice = 0.8F,
                        .pitch = {{0, hz * 0.6F}, {0.5F, hz}, {2.6F, hz * 0.7F}},
                        .rasp = 0.8F};
    add(mix, shaped(speak(random, "Aaaoo", throat), {{0, 0}, {0.4F, 1}, {2.9F, 0}}), 0.45F,
        random.between(0.5F, 0.9F));
  }
  return overdriven(mix, 2);
}

// The quarter chimes, with the last bell cracked and flat, and then one stroke.
Samples hour_chime(Take& take) {
  Samples mix;
  float at = 0;
  for (const float note : {72.0F, 69.0F, 71.0F, 63.4F}) {
    add(mix, toll(note_hz(note), 2.6F), 0.7F, at);
    at += 0.55F;
  }
  add(mix, toll(note_hz(57), 4), 1, at + 0.5F);
  return warbled(mix, take.random, 0.006F);
}

// Violins, scraped upwards.
Samples encounter(Take& take) {
  constexpr float seconds = 2.2F;
  StringSection violins(take.random, {69, 70, 75, 81, 82, 88}, 0.025F);
  const Curve slide{{0, 0.85F}, {0.15F, 1}, {seconds, 1.09F}};
  Oscillator tremolo;
  const Samples scrape =
      render(seconds, [&](float t) { return violins(slide(t)) * (1 + 0.5F * tremolo.sine(13)); });
  Samples mix;
  add(mix, shaped(low_passed(scrape, 4500), {{0, 0}, {0.03F, 1}, {0.5F, 0.4F}, {seconds, 0}}), 1);
  add(mix, thump(44, 1), 0.25F);
  add(mix, clang(take.random, 120, 2), 0.5F);
  return mix;
}

// A question, on the music box.
Samples clue_found(Take& take) {
  return warbled(arpeggio({69, 72, 75, 83}, 0.19F), take.random, 0.012F);
}

}  // namespace nightshift::audio::recipe
