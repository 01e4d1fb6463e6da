// Plays the soundtrack of a scene of footage, in step with the scene's time.
#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <cmath>

#include "client/audio/soundscape.hpp"
#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

class SoundtrackPlayer {
 public:
  // Call once a frame. A scene with no soundtrack stops the sound.
  void follow(const scene::Scene& scene, const SoundOptions& options) {
    constexpr float largest_slip = 0.25F;  // seconds
    const auto now = static_cast<float>(scene.seconds);
    if (scene.soundtrack != loaded_) load(scene.soundtrack);
    if (!loaded_ || now >= buffer_.getDuration().asSeconds() - largest_slip) return;
    sound_.setVolume(100 * volume_of(Bus::effects, options));
    if (sound_.getStatus() != sf::Sound::Playing) sound_.play();
    if (std::abs(sound_.getPlayingOffset().asSeconds() - now) > largest_slip)
      sound_.setPlayingOffset(sf::seconds(now));
  }

 private:
  void load(const std::shared_ptr<const std::vector<std::int16_t>>& soundtrack) {
    sound_.resetBuffer();
    loaded_ = soundtrack;
    if (!loaded_) return;
    buffer_.loadFromSamples(loaded_->data(), loaded_->size(), 1,
                            static_cast<unsigned>(sample_rate));
    sound_.setBuffer(buffer_);
    sound_.setRelativeToListener(true);
  }

  std::shared_ptr<const std::vector<std::int16_t>> loaded_;
  sf::SoundBuffer buffer_;
  sf::Sound sound_;
};

}  // namespace nightshift::audio
