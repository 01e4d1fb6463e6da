#include "client/audio/synth/speech.hpp"

#include <array>
#include <cassert>

namespace nightshift::audio {
namespace {

struct Phoneme {
  char letter = ' ';
  float seconds = 0;
  std::array<float, 3> formants{};  // Hz
  float breath = 0;                 // the level of what passes through the formants
  float hiss = 0;                   // the level of the noise at the teeth or the lips
  float hiss_hz = 4000;
  bool stop = false;  // the mouth is shut for the first half
};

constexpr auto phonemes_known = std::to_array<Phoneme>({
    {' ', 0.08F, {500, 1500, 2500}, 0},
    {'i', 0.13F, {290, 2290, 3010}, 1},
    {'I', 0.08F, {400, 1990, 2550}, 1},
    {'e', 0.11F, {530, 1840, 2480}, 1},
    {'A', 0.12F, {690, 1720, 2410}, 1},
    {'a', 0.13F, {750, 1130, 2440}, 1},
    {'o', 0.12F, {560, 860, 2410}, 1},
    {'U', 0.08F, {440, 1020, 2240}, 0.9F},
    {'u', 0.14F, {310, 890, 2240}, 0.9F},
    {'@', 0.07F, {520, 1350, 2400}, 0.9F},
    {'w', 0.07F, {300, 620, 2200}, 0.5F},
    {'y', 0.06F, {270, 2200, 3000}, 0.6F},
    {'l', 0.07F, {350, 1050, 2850}, 0.5F},
    {'r', 0.09F, {420, 1250, 1650}, 0.7F},
    {'m', 0.07F, {270, 1000, 2200}, 0.2F},
    {'n', 0.08F, {270, 1550, 2600}, 0.25F},
    {'h', 0.08F, {620, 1450, 2500}, 0.35F, 0.08F, 1700},
    {'s', 0.14F, {320, 1500, 2600}, 0.03F, 0.55F, 6400},
    {'z', 0.09F, {280, 1500, 2600}, 0.2F, 0.35F, 5800},
    {'S', 0.13F, {320, 1850, 2700}, 0.05F, 0.6F, 3100},
    {'f', 0.1F, {340, 1100, 2100}, 0.05F, 0.15F, 5000},
    {'v', 0.06F, {280, 1100, 2100}, 0.2F, 0.1F, 4500},
    {'p', 0.08F, {400, 900, 2150}, 0.4F, 0.4F, 900, true},
    {'t', 0.08F, {400, 1650, 2600}, 0.15F, 0.6F, 4600, true},
    {'k', 0.09F, {350, 1900, 2400}, 0.3F, 0.7F, 2000, true},
    {'b', 0.06F, {250, 900, 2150}, 0.5F, 0.2F, 700, true},
    {'d', 0.06F, {260, 1650, 2600}, 0.4F, 0.3F, 3600, true},
});

const Phoneme& find_phoneme(char letter) {
  const auto* found = std::find_if(phonemes_known.begin(), phonemes_known.end(),
                                   [&](const Phoneme& known) { return known.letter == letter; });
  assert(found != phonemes_known.end());
  return *found;
}

// The vocal cords and the mouth. The mouth takes time to move from one shape to the next.
class Tract {
 public:
  Tract(Random& random, const Throat& throat, const Phoneme& first)
      : random_(random),
        throat_(throat),
        shape_(first.formants),
        jitter_(random, 55),
        flap_(random, 130),
        top_(3600 / throat.size, 5) {}

  // Moves the mouth a little towards a phoneme, and adds one step of its sound.
  void sound(const Phoneme& phoneme, bool shut, Samples& samples) {
    const float glide = step_seconds / (0.028F * throat_.drawl);
    for (std::size_t i = 0; i < shape_.size(); ++i) {
      shape_[i] += (phoneme.formants[i] - shape_[i]) * glide;
      formants_[i].tune(shape_[i] / throat_.size, formant_q[i]);
    }
    teeth_.tune(phoneme.hiss_hz / std::sqrt(throat_.size), 2.5F);
    const float hz = throat_.pitch(duration(samples));
    const float ease = sample_seconds / (phoneme.stop ? 0.004F : 0.016F * throat_.drawl);
    for (std::size_t i = 0; i < count_samples(step_seconds); ++i) {
      breath_ += ((shut ? 0 : phoneme.breath) + 1e-9F - breath_) * ease;
      hiss_ += ((shut ? 0 : phoneme.hiss) + 1e-9F - hiss_) * ease;
      samples.push_back(next(hz));
    }
  }

  static constexpr float step_seconds = 0.002F;

 private:
  static constexpr std::array<float, 3> formant_q{6, 11, 14};

  float next(float hz) {
    const float air = white(random_);
    const float cords =
        cords_.saw(hz * (1 + 0.16F * throat_.rasp * jitter_())) * (1 + throat_.rasp * flap_());
    const float source = (air + (1.5F * cords - air) * throat_.voice) * breath_;
    // Neighbouring formants are out of phase, as they are in a real throat.
    const float mouth = formants_[0].band(source) - formants_[1].band(source) +
                        0.6F * formants_[2].band(source) - 0.2F * top_.band(source);
    return mouth + 0.5F * teeth_.band(air * hiss_);
  }

  Random& random_;
  const Throat& throat_;
  std::array<float, 3> shape_;
  std::array<Filter, 3> formants_{Filter(), Filter(), Filter()};
  Oscillator cords_;
  Drift jitter_;
  Drift flap_;
  Filter top_;
  Filter teeth_;
  float breath_ = 0;
  float hiss_ = 0;
};

}  // namespace

Samples speak(Random& random, std::string_view phonemes, const Throat& throat) {
  assert(!phonemes.empty());
  Tract tract(random, throat, find_phoneme(phonemes.front()));
  Samples samples;
  const auto say = [&](const Phoneme& phoneme) {
    const auto steps = static_cast<int>(phoneme.seconds * throat.drawl / Tract::step_seconds);
    for (int step = 0; step < steps; ++step) {
      tract.sound(phoneme, phoneme.stop && step < steps * 6 / 10, samples);
    }
  };
  for (const char letter : phonemes) say(find_phoneme(letter));
  say(find_phoneme(' '));  // lets the last sound die away
  return samples;
}

}  // namespace nightshift::audio
