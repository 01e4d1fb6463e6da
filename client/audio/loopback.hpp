// A sound device that renders into memory. While one exists, everything is played through it.
#pragma once

#include <AL/alc.h>

#include <SFML/Audio/SoundBuffer.hpp>
#include <optional>
#include <vector>

namespace nightshift::audio {

class Loopback {
 public:
  static constexpr int rate = 44100;  // Hz

  // Throws std::runtime_error.
  Loopback();
  Loopback(const Loopback&) = delete;
  Loopback& operator=(const Loopback&) = delete;
  ~Loopback();

  // The next `count` samples of each channel, left and right by turns. Nothing is clipped.
  std::vector<float> render(int count);

 private:
  std::optional<sf::SoundBuffer> anchor_;
  ALCcontext* displaced_ = nullptr;
  ALCdevice* device_ = nullptr;
  ALCcontext* context_ = nullptr;
};

}  // namespace nightshift::audio
