// The sound device, and the OpenAL Soft settings that SFML does not expose.
#pragma once

#include <SFML/Audio/SoundBuffer.hpp>
#include <memory>

namespace nightshift::audio {

class Device {
 public:
  // Null if there is no sound device. It prints nothing either way.
  static std::unique_ptr<Device> open();

  // Restarts the device if the setting changes, and always on the first call.
  void set_hrtf(bool wanted);

 private:
  sf::SoundBuffer anchor_;  // SFML keeps the device open while any of its audio objects lives
  bool configured_ = false;
  bool hrtf_ = false;
};

}  // namespace nightshift::audio
