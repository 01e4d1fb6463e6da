// A formant speech synthesiser, just good enough that a listener thinks there were words.
#pragma once

#include <string_view>

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

struct Throat {
  float size = 1;        // 1 is a man's throat; a larger throat resonates lower
  float drawl = 1;       // how many times longer each sound lasts than in plain speech
  float voice = 0;       // from 0, a whisper, to 1, a full voice
  Curve pitch{{0, 90}};  // Hz
  float rasp = 0;        // from 0 to 1: how unevenly the cords flap
};

// `phonemes` has a letter for each sound, and a space for a short rest.
//
//   vowels      i see   I sit   e bed   A cat   a father   o law   U look   u soon   @ about
//   consonants  w y l r m n h s z f v p t k b d, and S as in shoe
Samples speak(Random& random, std::string_view phonemes, const Throat& throat);

}  // namespace nightshift::audio
