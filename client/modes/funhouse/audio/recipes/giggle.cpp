// The sound recipe for Grinny's giggle, which says that a photograph would be wasted.
#include "client/audio/synth/editing.hpp"
#include "client/audio/synth/speech.hpp"
#include "client/audio/take.hpp"
#include "client/modes/funhouse/sounds.hpp"

namespace nightshift::audio::recipe {

// A child's titter behind felt hands, with something larger joining in. It is short and high, so
// that it is not taken for the wheeze that comes before and after it.
Samples muffled_giggle(Take& take) {
  Random& random = take.random;
  const float hz = random.between(470.0F, 560.0F);
  const Throat child{.size = 0.8F,
                     .drawl = 0.55F,
                     .voice = 0.85F,
                     .pitch = {{0, hz}, {0.15F, hz * 1.25F}, {0.7F, hz * 0.85F}}};
  const Throat large{
      .size = 1.35F, .drawl = 0.55F, .voice = 0.6F, .pitch = {{0, 84}, {0.7F, 60}}, .rasp = 0.8F};
  Samples mix;
  add(mix, speak(random, "hi hi hi hi hi", child), 1);
  add(mix, speak(random, "hu hu hu hu hu", large), 0.35F, 0.02F);
  return overdriven(warbled(mix, random, 0.004F), 1.5F);
}

}  // namespace nightshift::audio::recipe
