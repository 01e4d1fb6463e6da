// Speaks the lines that come up during a game, such as the PA's.
#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <future>

#include "client/audio/bank.hpp"
#include "client/audio/soundscape.hpp"

namespace nightshift::audio {

class Announcer {
 public:
  // With `in_step`, a line starts on the frame that asks for it, however long that frame then
  // takes.
  explicit Announcer(bool in_step) : in_step_(in_step) {}

  // Call once a frame. A new line takes the place of the last.
  void follow(const scene::Scene& scene, const SoundOptions& options);

 private:
  bool in_step_;
  std::future<Clip> coming_;
  sf::SoundBuffer buffer_;
  sf::Sound sound_;
};

}  // namespace nightshift::audio
