// A voice: one sound that is playing. It fades out when stopped or paused, so that it never clicks.
#pragma once

#include <SFML/Audio/Sound.hpp>

#include "client/audio/emitter.hpp"
#include "client/audio/orders.hpp"

namespace nightshift::audio {

// Derives from sf::Sound to reach the OpenAL source, for the filters that SFML lacks.
class Voice : private sf::Sound {
 public:
  // Playback begins on the first update, at the fraction `start` of the buffer.
  Voice(const sf::SoundBuffer& buffer, const Order& order, float start);
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;

  const Order& order() const { return order_; }
  void follow(const Order& order) { order_ = order; }

  // Fades the voice out permanently.
  void release() { released_ = true; }
  bool released() const { return released_; }

  // While `held`, the voice fades out and keeps its playback position.
  void update(float dt, const Hearing& hearing, float volume, bool held);

  bool finished() const;

 private:
  Placement locate(float dt, const Hearing& hearing);

  Emitter emitter_;
  Order order_;
  float presence_;  // how far it has faded in, from 0 to 1
  float silent_seconds_ = 0;
  bool started_ = false;
  bool released_ = false;
};

}  // namespace nightshift::audio
