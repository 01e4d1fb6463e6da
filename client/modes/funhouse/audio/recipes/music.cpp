// Sound recipes for Funhouse's few bars of music: bowed glass, and a fairground organ short of
// wind.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"
#include "client/modes/funhouse/sounds.hpp"

namespace nightshift::audio::recipe {
namespace {

// Two ranks of pipes that are not quite in tune, and the air that leaks from them.
Samples pipe(Random& random, float note, float seconds) {
  const float hz = note_hz(note + 0.12F * white(random));
  const Curve wind{{0, 0}, {0.035F, 1}, {seconds * 0.6F, 0.8F}, {seconds, 0}};
  Oscillator flute;
  Oscillator reed;
  Oscillator tremulant;
  Filter box(hz * 4);
  Filter lip(hz * 2, 6);
  return render(seconds, [&](float t) {
    const float bend = 1 + 0.005F * tremulant.sine(6.2F);
    const float pipes = flute.sine(hz * bend) + 0.6F * box.low(reed.saw(hz * 1.006F * bend));
    return (pipes + 0.9F * lip.band(white(random))) * wind(t);
  });
}

void add_chord(Samples& mix, Random& random, std::initializer_list<float> notes, float at,
               float seconds) {
  for (const float note : notes) add(mix, pipe(random, note, seconds), 0.5F, at);
}

// Adds the notes one after another. Returns the time at which the next note would begin.
float add_run(Samples& mix, Random& random, std::initializer_list<float> notes, float spacing) {
  float at = 0;
  for (const float note : notes) {
    add(mix, pipe(random, note, spacing * 1.3F), 1, at);
    at += spacing;
  }
  return at;
}

}  // namespace

// Hair standing on end: glass and violins a semitone apart, which swell and are gone. The sound has
// no sharp attack, and leaves the midrange free for footsteps.
Samples sighted(Take& take) {
  constexpr float seconds = 1.7F;
  const Curve swell{{0, 0}, {0.14F, 0.8F}, {0.35F, 1}, {0.8F, 0.35F}, {seconds, 0}};
  const Curve rise{{0, 0.985F}, {seconds, 1.02F}};
  StringSection violins(take.random, {87, 88, 93, 94}, 0.006F);
  StringSection basses(take.random, {33, 34}, 0.004F);
  Oscillator glass;
  Oscillator rim;
  Oscillator tremolo{take.random.unit()};
  Filter bridge(1900, 1.3F);
  Filter belly(190);
  return render(seconds, [&](float t) {
    const float strings = bridge.band(violins(rise(t))) * (1 + 0.5F * tremolo.sine(11));
    const float rims = glass.sine(note_hz(81) * rise(t)) + rim.sine(note_hz(82));
    return (strings + 0.08F * rims + 0.5F * belly.low(basses())) * swell(t);
  });
}

// A turnstile, and the waltz's playground call.
Samples maze_opened(Take& take) {
  Samples tune;
  add(tune, pipe(take.random, 76, 0.55F), 1);
  add(tune, pipe(take.random, 72, 0.9F), 0.9F, 0.5F);
  Samples mix;
  add(mix, ratchet(take.random, 780, 5, 0.06F), 0.9F);
  add(mix, clang(take.random, 240, 0.4F), 0.8F, 0.32F);
  add(mix, warbled(tune, take.random, 0.012F), 0.5F, 0.45F);
  return mix;
}

// A bolt is drawn, a heavy door groans, and there is the laugh.
Samples grinny_came(Take& take) {
  Random& random = take.random;
  Samples mix;
  add(mix, clang(random, 150, 0.9F), 0.8F);
  add(mix, thump(46, 0.9F), 0.5F);
  add(mix, creak(random, 260, {{0, 18}, {0.6F, 60}, {1.3F, 25}}), 0.7F, 0.2F);
  add(mix, low_passed(grinny_laugh(take), 2400), 0.75F, 0.2F);
  return mix;
}

// Each result's tune comes in softly, under the flash or the scream that has just ended the round.
Samples round_won(Take& take) {
  Samples mix;
  const float at = add_run(mix, take.random, {64, 69, 73, 76}, 0.15F);
  add_chord(mix, take.random, {57, 64, 73, 81}, at, 1.7F);
  add(mix, tine(note_hz(93), 2), 0.5F, at);
  return shaped(warbled(mix, take.random, 0.008F), {{0, 0.4F}, {0.5F, 1}});
}

// The organ runs out of wind on the way down.
Samples round_lost(Take& take) {
  Samples mix;
  const float at = add_run(mix, take.random, {69, 68, 65}, 0.27F);
  add_chord(mix, take.random, {45, 51, 58, 64}, at, 1.5F);
  add(mix, toll(note_hz(45), 2), 0.7F, at);
  return shaped(varispeed(mix, {{at, 1}, {at + 2, 0.72F}}), {{0, 0.5F}, {0.5F, 1}});
}

// The same note twice, over a tritone that leans neither way.
Samples round_drawn(Take& take) {
  Samples mix;
  const float at = add_run(mix, take.random, {69, 69}, 0.3F);
  add_chord(mix, take.random, {57, 63, 69}, at, 1.5F);
  return shaped(warbled(mix, take.random, 0.012F), {{0, 0.5F}, {0.5F, 1}});
}

}  // namespace nightshift::audio::recipe
