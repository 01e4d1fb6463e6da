// Gives a voice to each order, and applies the player's volumes, pauses and cuts to them all.
#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <list>
#include <vector>

#include "client/audio/bank.hpp"
#include "client/audio/soundscape.hpp"
#include "client/audio/voice.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

// It needs an open device.
class Mixer {
 public:
  explicit Mixer(const Bank& bank) { add(bank); }

  // Takes in the sounds that it lacks. Until then, an order for one is passed over.
  void add(const Bank& bank);

  Reverb& reverb() { return reverb_; }

  // Ends all that is playing from the tape, echoes included.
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
  float reverb_presence_ = 1;
};

}  // namespace nightshift::audio
