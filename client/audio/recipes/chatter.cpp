// The sounds of a line of chat and of a pin: the beeper of a watchman's radio.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/instruments.hpp"
#include "client/audio/take.hpp"

namespace nightshift::audio::recipe {

Samples chat_line(Take& take) {
  Samples mix;
  add(mix, burst(take.random, 2400, 1.5F, 0.05F), 0.4F);
  add(mix, tine(note_hz(79), 0.25F), 1, 0.02F);
  return mix;
}

// The ear finds a click's direction more easily than a tone's.
Samples pin_chirp(Take& take) {
  Samples mix;
  add(mix, click(take.random, 2600), 0.8F);
  add(mix, beep(note_hz(83), 0.05F), 0.7F, 0.01F);
  add(mix, click(take.random, 3200), 0.8F, 0.09F);
  add(mix, tine(note_hz(88), 0.45F), 1, 0.1F);
  return mix;
}

}  // namespace nightshift::audio::recipe
