// The mixer: plays each order on a voice, and applies the volume settings, pauses and cuts.
#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <list>
#include <vector>

#include "client/audio/bank.hpp"
#include "client/audio/soundscape.hpp"
#include "client/audio/voice.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

// Needs an open Device.
class Mixer {
 public:
  explicit Mixer(const Bank& bank) { add(bank); }

  // Adds the bank's sounds that the mixer lacks. An order for a sound not yet added is ignored.
  void add(const Bank& bank);

  Reverb& reverb() { return reverb_; }

  // Dulls every sound that has a position, by an amount from 0 to 1.
  void muffle(float amount) { muffling_ = amount; }

  Hearing hearing(const scene::Camera& listener, const Acoustics& acoustics) const {
    return {listener, acoustics, reverb_, muffling_};
  }

  // Stops every sound that is playing from the tape, and the reverb's tail.
  void cut();

  void update(float dt, const Orders& orders, const scene::Camera& listener,
              const Acoustics& acoustics, const SoundOptions& options, bool paused);

 private:
  struct Variants {
    std::vector<sf::SoundBuffer> buffers;
    std::size_t last = 0;
  };

  void keep_loops(const Orders& orders, bool paused);
  void start(const Order& order);

  std::map<SoundId, Variants> sounds_;
  Reverb reverb_;
  std::list<Voice> voices_;  // oldest first
  Random random_;
  float muffling_ = 0;
  float reverb_presence_ = 1;
};

}  // namespace nightshift::audio
