#include "client/audio/voice.hpp"

#include <AL/al.h>
#include <AL/alext.h>

#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>

namespace nightshift::audio {
namespace {

constexpr float fade_in_seconds = 0.12F;
constexpr float fade_out_seconds = 0.06F;
// OpenAL ramps to a new gain during its next mixing period, so a voice waits this long to stop.
constexpr float settle_seconds = 0.06F;

}  // namespace

Voice::Voice(const sf::SoundBuffer& buffer, const Order& order, float start)
    : sf::Sound(buffer),
      emitter_(m_source),
      order_(order),
      presence_(is_loop(order.sound->mix.form) ? 0 : 1) {
  const Form form = order.sound->mix.form;
  setLoop(is_loop(form));
  setPlayingOffset(buffer.getDuration() * start);
  // Stereo goes straight to the ears, uncoloured by HRTF.
  if (is_stereo(form)) alSourcei(m_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

void Voice::update(float dt, const Hearing& hearing, float volume, bool held) {
  const bool wanted = !released_ && !held;
  silent_seconds_ = !wanted && presence_ == 0 ? silent_seconds_ + dt : 0;
  if (started_) {
    const float change = wanted ? dt / fade_in_seconds : -dt / fade_out_seconds;
    presence_ = std::clamp(presence_ + change, 0.0F, 1.0F);
  } else if (!wanted) {
    presence_ = 0;
    return;
  }

  emitter_.apply(locate(dt, hearing), volume * order_.gain * presence_ * presence_, hearing.reverb,
                 order_.sound->mix.reverb);
  setPitch(order_.pitch);

  if (wanted && (!started_ || getStatus() == Paused)) play();
  if (silent_seconds_ > settle_seconds && getStatus() == Playing) pause();
  started_ = true;
}

bool Voice::finished() const {
  return (released_ && silent_seconds_ > settle_seconds) || (started_ && getStatus() == Stopped);
}

Placement Voice::locate(float dt, const Hearing& hearing) {
  if (!order_.position) return {};
  const glm::vec3 position = *order_.position;
  return muffled(order_.grade ? place(hearing.listener, position, *order_.grade)
                              : emitter_.follow(dt, hearing.listener, position,
                                                hearing.acoustics.route_from(position),
                                                order_.sound->mix.reach),
                 hearing.muffling);
}

}  // namespace nightshift::audio
