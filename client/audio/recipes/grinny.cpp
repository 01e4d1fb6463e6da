// Sound recipes for Grinny. Each sound has content above 3 kHz, because a listener locates sounds
// by their treble, which is cut when the source is behind.
#include <array>
#include <string_view>

#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {
namespace {

constexpr std::array<std::string_view, whisper_phrases> phrases{
    "wilsiyu suun",   // we'll see you soon
    "k@m@n pleei",    // come and play
    "doUnt lUk@wei",  // don't look away
    "bihaaInd yuu",   // behind you
    "aI sii yuu",     // I see you
    "stei wIf @ss",   // stay with us
    "hApi b@rfdei",   // happy birthday
    "SSS smaaIl",     // shh, smile
};

// Two bars each of the music box's waltz, a note to a beat; 0 is a rest.
using Phrase = std::array<float, 6>;
constexpr std::array<Phrase, lullaby_phrases> lullaby_tunes{{
    {64, 64, 60, 64, 64, 60},
    {65, 64, 62, 59, 59, 0},
    {64, 64, 60, 69, 69, 68},
    {65, 64, 62, 58, 58, 0},
}};
constexpr float lullaby_beat = 0.5F;  // seconds

// A nasal hum, `shift` semitones from the tune, which slides up to each note and then goes flat.
Samples hum(Random& random, const Phrase& tune, float shift, float rasp) {
  Oscillator cords;
  Oscillator vibrato;
  Drift nerve(random, 3);
  Drift flap(random, 90);
  Filter nose(420, 1.6F);
  Filter mask(1050, 5);
  Filter teeth(2700, 6);
  Filter air(4200, 1.2F);
  float note = tune.front() - 2;
  float breath = 0;
  return render(lullaby_beat * static_cast<float>(tune.size()) + 0.3F, [&](float t) {
    const auto beat = static_cast<std::size_t>(t / lullaby_beat);
    const float wanted = beat < tune.size() ? tune[beat] : 0;
    const bool ending = beat + 1 >= tune.size() || tune[beat + 1] != wanted;
    const float along = t / lullaby_beat - static_cast<float>(beat);
    const float push = wanted == 0 ? 1e-6F : ending ? 1 - 0.75F * along * along * along : 1;
    if (wanted > 0) note += (wanted - 0.4F * (1 - push) - note) * sample_seconds / 0.05F;
    breath += (push - breath) * sample_seconds / 0.05F;
    const float hz = note_hz(note + shift + 0.22F * vibrato.sine(5.2F) + 0.2F * nerve());
    const float voice = cords.saw(hz) * (1 + rasp * flap());
    const float leak = air.band(white(random)) * cords.phase;
    return (nose.low(voice) + 0.9F * mask.band(voice) + 0.9F * teeth.band(voice) + 0.4F * leak) *
           breath;
  });
}

// The dented bell on Grinny's collar: the sound that a player learns to dread.
void add_bell(Samples& mix, Random& random, float level, float at) {
  for (int shake = 0; shake < 3; ++shake) {
    const Samples bell = ring(random.between(2330.0F, 2370.0F), {{1, 0.8F, 0.22F},
                                                                 {1.19F, 0.6F, 0.16F},
                                                                 {1.83F, 1, 0.18F},
                                                                 {2.41F, 0.8F, 0.12F},
                                                                 {3.2F, 0.6F, 0.08F}});
    add(mix, bell, level, at);
    at += random.between(0.03F, 0.075F);
    level *= 0.6F;
  }
}

// Air through a torn tube.
Samples wheeze(Random& random, const Curve& hz) {
  Filter reed;
  const float seconds = hz.end();
  const Samples whistle = render(seconds, [&](float t) {
    reed.tune(hz(t), 60);
    return reed.band(white(random));
  });
  return shaped(whistle, {{0, 0}, {seconds * 0.7F, 1}, {seconds, 0}});
}

// One breath: dragged in through the teeth, and let out as a growl. It lasts under 3.2 s.
void add_breath(Samples& mix, Random& random, float at) {
  const float whistle = random.between(1500.0F, 1900.0F);
  const Samples in = speak(random, "h@eI", {.size = 1.05F, .drawl = 3.2F});
  add(mix, shaped(in, {{0, 0.2F}, {0.9F, 1}, {1.25F, 0}}), 0.55F, at);
  add(mix, wheeze(random, {{0, whistle}, {1.15F, whistle * 1.3F}}), 0.22F, at);
  add(mix, rub(random, 4800, {{0, 0}, {0.9F, 1}, {1.2F, 0}}), 0.35F, at);

  const float growl = random.between(34.0F, 44.0F);
  const Throat chest{.size = 1.4F,
                     .drawl = 3.6F,
                     .voice = 0.62F,
                     .pitch = {{0, growl * 1.3F}, {1.7F, growl * 0.55F}},
                     .rasp = 0.9F};
  add(mix, shaped(speak(random, "haao", chest), {{0.5F, 1}, {1.9F, 0.1F}}), 1, at + 1.25F);
  add(mix, rub(random, 3800, {{0, 0}, {0.25F, 1}, {1.8F, 0}}), 0.25F, at + 1.25F);
}

}  // namespace

// Far too much weight on a small padded foot, then knuckles dragged after it.
Samples grinny_step(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, thump(random.between(46.0F, 54.0F), 0.36F), 0.55F);
  add(mix, burst(random, random.between(190.0F, 240.0F), 2, 0.3F), 1);
  add(mix, burst(random, random.between(520.0F, 680.0F), 1.2F, 0.15F), 0.7F);
  const Curve drag{{0, 0}, {0.04F, 0.5F}, {0.2F, 1}, {0.38F, 0}};
  add(mix, rub(random, random.between(2200.0F, 3200.0F), drag), 0.5F, 0.04F);
  add(mix, creak(random, random.between(500.0F, 800.0F), {{0, 70}, {0.2F, 30}}), 0.25F, 0.08F);
  add_bell(mix, random, random.between(0.45F, 0.65F), 0.03F);
  return overdriven(mix, 2);
}

Samples grinny_breath(Take& take) {
  Samples mix;
  for (const float at : {0.0F, 3.1F, 6.35F}) add_breath(mix, take.random, at);
  return wrapped(overdriven(mix, 1.5F), 9.4F);
}

// One breath, from something that is trying to keep quiet. The bell gives it away.
Samples held_breath(Take& take) {
  Samples mix;
  add_breath(mix, take.random, 0);
  add_bell(mix, take.random, 0.12F, 1.3F);
  return varispeed(mix, {{0, 0.88F}});
}

// The suit as it sways: seams that strain, cloth on cloth, and now and then the teeth.
Samples grinny_felt(Take& take) {
  constexpr float seconds = 7.3F;
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 1.3F, 2.9F, 4.1F, 5.9F}) {
    const float length = random.between(0.6F, 1.1F);
    const Curve strain{{0, random.between(12.0F, 30.0F)}, {length, random.between(25.0F, 90.0F)}};
    add(mix, creak(random, random.between(520.0F, 950.0F), strain), 1, at);
    add(mix, rub(random, 3600, {{0, 0}, {0.5F, 1}, {1.4F, 0}}), 0.3F, at + 0.4F);
  }
  for (int tooth = 0; tooth < 6; ++tooth) {
    const float at = 3.7F + 0.06F * static_cast<float>(tooth);
    add(mix, click(random, random.between(1900.0F, 2500.0F)), 0.7F, at);
  }
  add_bell(mix, random, 0.35F, 2.3F);
  add_bell(mix, random, 0.25F, 5.4F);
  return wrapped(mix, seconds);
}

// Grinny's foot on hollow boards, which bend under it and creak as it lifts.
Samples tread(Take& take) {
  Random& random = take.random;
  const float joist = random.between(118.0F, 140.0F);
  Samples mix;
  add(mix, thump(random.between(48.0F, 56.0F), 0.4F), 0.5F);
  add(mix, ring(joist, {{1, 1, 0.35F}, {1.62F, 1, 0.28F}, {2.6F, 0.7F, 0.2F}}), 0.7F);
  add(mix, burst(random, random.between(300.0F, 380.0F), 1.6F, 0.25F), 0.9F);
  const Curve strain{{0, random.between(25.0F, 40.0F)}, {0.36F, random.between(70.0F, 120.0F)}};
  add(mix, creak(random, random.between(400.0F, 560.0F), strain), 0.5F, 0.1F);
  add(mix, rub(random, 3400, {{0, 0}, {0.05F, 0.5F}, {0.22F, 1}, {0.4F, 0}}), 0.3F, 0.05F);
  add_bell(mix, random, random.between(0.25F, 0.4F), 0.04F);
  return overdriven(mix, 2);
}

// One breath, mostly whistle, as heard with an ear to the door. It ends before the game cues the
// next breath, 1.5 s later.
Samples wheezing(Take& take) {
  Random& random = take.random;
  const float whistle = random.between(1050.0F, 1350.0F);
  Samples mix;
  const Samples in = speak(random, "hoI", {.size = 1.2F, .drawl = 1.9F});
  add(mix, shaped(in, {{0, 0.5F}, {0.4F, 1}, {0.62F, 0}}), 0.7F);
  add(mix, wheeze(random, {{0, whistle}, {0.58F, whistle * 1.35F}}), 0.5F);
  add(mix, rub(random, 4600, {{0, 0}, {0.4F, 1}, {0.6F, 0}}), 0.4F);
  const Throat chest{
      .size = 1.4F, .drawl = 2, .voice = 0.55F, .pitch = {{0, 50}, {0.75F, 24}}, .rasp = 1};
  add(mix, shaped(speak(random, "hao", chest), {{0.25F, 1}, {0.8F, 0}}), 1, 0.62F);
  add(mix, wheeze(random, {{0, whistle * 0.8F}, {0.7F, whistle * 0.6F}}), 0.2F, 0.62F);
  add(mix, rub(random, 3800, {{0, 0}, {0.12F, 1}, {0.75F, 0}}), 0.3F, 0.62F);
  return overdriven(mix, 1.5F);
}

// The child in Grinny's voice box hums, and the thing in the suit hums along two octaves down.
Samples lullaby(Take& take) {
  const Phrase& tune = lullaby_tunes.at(take.number);
  Samples mix;
  add(mix, hum(take.random, tune, 0, 0.12F), 1);
  add(mix, hum(take.random, tune, -24.3F, 0.8F), 0.6F, 0.06F);
  return warbled(overdriven(mix, 1.3F), take.random, 0.008F);
}

// The suit's voice box gives its jolly laugh, on a battery that has been dying since 1997.
Samples grinny_laugh(Take& take) {
  const Throat jolly{.size = 0.95F,
                     .voice = 0.85F,
                     .pitch = {{0, 250}, {0.25F, 310}, {0.9F, 220}, {1.7F, 150}},
                     .rasp = 0.3F};
  const Samples laugh = speak(take.random, "hi hi hA ha ha hoo", jolly);
  const Samples dying = varispeed(laugh, {{0, 1.1F}, {0.8F, 0.8F}, {2, 0.5F}, {3, 0.33F}});
  Samples mix;
  add_bell(mix, take.random, 0.5F, 0.5F);
  add(mix, overdriven(warbled(dying, take.random, 0.02F), 3), 1, 0.9F);
  return mix;
}

// A shudder shakes the bell, joints crack, and the voice box winds up. It is loud from the start,
// and over within the second that it warns of.
Samples grinny_stirs(Take& take) {
  Random& random = take.random;
  Samples mix;
  for (const float at : {0.0F, 0.13F, 0.27F, 0.45F, 0.6F}) add_bell(mix, random, 0.9F, at);
  add(mix, ratchet(random, 900, 7, 0.045F), 0.8F, 0.05F);
  add(mix, creak(random, 480, {{0, 30}, {0.7F, 140}}), 0.7F);
  add(mix, motor(random, {{0, 25}, {0.75F, 150}}), 0.4F, 0.2F);
  return overdriven(mix, 2.5F);
}

// The voice box sings "ah, ah, ah" as to a naughty child, and the thing in the suit chuckles.
Samples mocking_laugh(Take& take) {
  Random& random = take.random;
  Samples mix;
  float at = 0;
  for (const float note : {67.0F, 67.0F, 64.0F}) {
    const float hz = note_hz(note);
    const Throat child{.size = 0.85F,
                       .voice = 0.9F,
                       .pitch = {{0, hz * 1.06F}, {0.2F, hz * 0.94F}},
                       .rasp = 0.25F};
    add(mix, speak(random, "hA", child), 1, at);
    add_bell(mix, random, 0.45F, at);
    at += 0.27F;
  }
  for (int heave = 0; heave < 5; ++heave) {
    const float left = 1 - 0.1F * static_cast<float>(heave);
    const Throat beast{
        .size = 1.35F, .drawl = 0.8F, .voice = 0.8F, .pitch = {{0, 105 * left}}, .rasp = 0.8F};
    add(mix, speak(random, "ha", beast), left, at);
    add(mix, burst(random, 3800, 0.9F, 0.2F), 0.35F * left, at);
    at += 0.21F;
  }
  return overdriven(warbled(mix, random, 0.004F), 3);
}

// A child and something much larger say the same words. Their echo arrives before they do.
Samples whisper(Take& take) {
  constexpr float lead = 0.3F;
  Random& random = take.random;
  const std::string_view phrase = phrases.at(take.number);
  const float drawl = random.between(1.35F, 1.6F);
  const Samples child = speak(random, phrase, {.size = 0.86F, .drawl = drawl});
  const Throat large{
      .size = 1.3F, .drawl = drawl, .voice = 0.6F, .pitch = {{0, 62}, {2, 38}}, .rasp = 0.8F};
  const Samples echo = reversed(smeared(reversed(child), lead * 3));
  const auto inaudible = static_cast<std::ptrdiff_t>(count_samples(lead * 2));
  Samples mix;
  add(mix, shaped(Samples(echo.begin() + inaudible, echo.end()), {{0, 0}, {0.1F, 1}}), 0.25F);
  add(mix, child, 1, lead);
  add(mix, low_passed(speak(random, phrase, large), 2500), 0.5F, lead + 0.025F);
  return overdriven(mix, 1.4F);
}

// An animal far too large for the suit. The growl starts at full strength, since it is a warning,
// and its spit has enough treble for a listener to locate it.
Samples growl(Take& take) {
  constexpr float seconds = 1.6F;
  Random& random = take.random;
  Samples mix;
  for (const float size : {1.15F, 1.6F}) {
    const float hz = random.between(58.0F, 70.0F) / size;
    const Throat beast{.size = size,
                       .drawl = 2.6F,
                       .voice = 0.85F,
                       .pitch = {{0, hz}, {0.25F, hz * 1.5F}, {seconds, hz * 0.7F}},
                       .rasp = 1};
    add(mix, speak(random, "Aaraao", beast), 1);
  }
  Oscillator tongue;
  Drift slack(random, 9);
  Filter teeth(3600, 0.9F);
  const auto snarling = [&](float) {
    tongue.tick(27 + 5 * slack());
    return teeth.band(white(random)) * (1 - tongue.phase) * (1 - tongue.phase);
  };
  add(mix, render(seconds, snarling), 0.55F);
  add(mix, thump(52, 0.5F), 0.6F);
  add_bell(mix, random, 0.5F, 0);
  mix.resize(count_samples(seconds));
  return shaped(overdriven(mix, 4), {{0, 0}, {0.02F, 1}, {0.9F, 0.9F}, {seconds, 0}});
}

}  // namespace nightshift::audio::recipe
