// The sound device, and the settings of OpenAL Soft's that SFML does not offer.
#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <memory>

namespace nightshift::audio {

class Device {
 public:
  // Null if there is no sound device. It prints nothing either way.
  static std::unique_ptr<Device> open();

  // Restarts the device if this is a change. The first call always does.
  void set_hrtf(bool wanted);

 private:
  sf::SoundBuffer anchor_;  // SFML keeps the device open while any of its audio objects lives
  bool configured_ = false;
  bool hrtf_ = false;
};

}  // namespace nightshift::audio
