// Small models of things that are struck, rubbed and bowed. Recipes layer them into sounds.
//
// Every `decay` is the seconds that a sound takes to fall by 60 dB.
#pragma once

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

// One of the ways in which an object vibrates.
struct Mode {
  float ratio = 1;  // its frequency, as a multiple of the object's pitch
  float level = 1;
  float decay = 1;
};

// A struck object.
Samples ring(float hz, std::initializer_list<Mode> modes);

// A music box's tooth, plucked.
Samples tine(float hz, float decay);

// Teeth plucked in turn, `spacing` seconds apart.
Samples arpeggio(std::initializer_list<float> notes, float spacing);

// Sheet metal, struck: many modes in no harmony, from `hz` upwards.
Samples clang(Random& random, float hz, float decay);

// A soft, heavy blow, whose pitch drops to `hz`. It has overtones that small speakers can play.
Samples thump(float hz, float decay);

// A puff of noise around `hz`.
Samples burst(Random& random, float hz, float q, float decay);

// A small piece of hard plastic, snapping into place.
Samples click(Random& random, float hz);

// Cloth or grit being dragged: uneven noise around `hz`, as loud as `gain` says.
Samples rub(Random& random, float hz, const Curve& gain);

// A joint that sticks and slips `rate` times a second, in a body that resonates at `hz`.
Samples creak(Random& random, float hz, const Curve& rate);

// A drop that falls into water, and the bubble that it leaves, which rises in pitch from `hz`.
Samples drip(float hz);

// A pawl that rides over `teeth` teeth, `spacing` seconds apart.
Samples ratchet(Random& random, float hz, int teeth, float spacing);

// A cast bell. Its minor third is what makes it sad.
Samples toll(float hz, float decay);

// The beeper behind a front panel.
Samples beep(float hz, float seconds);

// A small electric motor with plastic gears, which turns `rate` times a second.
Samples motor(Random& random, const Curve& rate);

// A string bowed by an unsteady hand. Its pitch strays by up to the fraction `stray` of `hz`.
class BowedString {
 public:
  BowedString(Random& random, float hz, float stray)
      : hz_(hz),
        stray_(stray),
        string_{random.unit()},
        finger_(random, 0.4F),
        tremble_(random, 23),
        pressure_(random, 0.6F) {}

  float operator()(float bend = 1) {
    const float hz = hz_ * bend * (1 + stray_ * (finger_() + 0.25F * tremble_()));
    return string_.saw(hz) * (0.6F + 0.4F * pressure_());
  }

 private:
  float hz_;
  float stray_;
  Oscillator string_;
  Drift finger_;
  Drift tremble_;
  Drift pressure_;
};

// Strings that are bowed together, one on each note.
class StringSection {
 public:
  StringSection(Random& random, std::initializer_list<float> notes, float stray) {
    for (const float note : notes) strings_.emplace_back(random, note_hz(note), stray);
  }

  float operator()(float bend = 1) {
    float sum = 0;
    for (BowedString& string : strings_) sum += string(bend);
    return sum / static_cast<float>(strings_.size());
  }

 private:
  std::vector<BowedString> strings_;
};

}  // namespace nightshift::audio
