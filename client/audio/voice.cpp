#include "client/audio/voice.hpp"

#include <AL/al.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>

#include "client/figure/noise.hpp"

namespace nightshift::audio {
namespace {

constexpr float fade_in_seconds = 0.12F;
constexpr float fade_out_seconds = 0.06F;
constexpr float rerouting_seconds = 0.15F;
// OpenAL ramps to a new gain during its next mixing period, so a voice waits this long to stop.
constexpr float settle_seconds = 0.06F;

}  // namespace

Voice::Voice(const sf::SoundBuffer& buffer, const Reverb& room_reverb, const Order& order,
             float start)
    : sf::Sound(buffer),
      reverb_(room_reverb),
      order_(order),
      presence_(is_loop(order.sound->mix.form) ? 0 : 1) {
  const Form form = order.sound->mix.form;
  setLoop(is_loop(form));
  setRelativeToListener(true);
  setAttenuation(0);
  setPlayingOffset(buffer.getDuration() * start);
  // Stereo goes straight to the ears, uncoloured by HRTF.
  if (is_stereo(form)) alSourcei(m_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
  alGenFilters(1, &filter_);
  alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Voice::~Voice() {
  alSource3i(m_source, AL_AUXILIARY_SEND_FILTER, AL_EFFECTSLOT_NULL, 0, AL_FILTER_NULL);
  alDeleteFilters(1, &filter_);
}

void Voice::update(float dt, const scene::Camera& listener, const Acoustics& acoustics,
                   float muffling, float volume, bool held) {
  const bool wanted = !released_ && !held;
  silent_seconds_ = !wanted && presence_ == 0 ? silent_seconds_ + dt : 0;
  if (started_) {
    const float change = wanted ? dt / fade_in_seconds : -dt / fade_out_seconds;
    presence_ = std::clamp(presence_ + change, 0.0F, 1.0F);
  } else if (!wanted) {
    presence_ = 0;
    return;
  }

  const Placement placement = locate(dt, listener, acoustics);
  route(order_.position ? muffled(placement, muffling) : placement,
        volume * order_.gain * presence_ * presence_);
  setPitch(order_.pitch);

  if (wanted && (!started_ || getStatus() == Paused)) play();
  if (silent_seconds_ > settle_seconds && getStatus() == Playing) pause();
  started_ = true;
}

bool Voice::finished() const {
  return (released_ && silent_seconds_ > settle_seconds) || (started_ && getStatus() == Stopped);
}

Placement Voice::locate(float dt, const scene::Camera& listener, const Acoustics& acoustics) {
  if (!order_.position) return {};
  if (order_.grade) return place(listener, *order_.position, *order_.grade);
  // The route changes in one frame when a door opens or a corner is turned, so it is smoothed.
  const Route wanted = acoustics.route_from(*order_.position);
  const float share = started_ ? figure::catch_up(dt, rerouting_seconds) : 1;
  route_.detour += (wanted.detour - route_.detour) * share;
  route_.gain += (wanted.gain - route_.gain) * share;
  route_.treble += (wanted.treble - route_.treble) * share;

  Placement placement = place(listener, *order_.position + route_.detour, order_.sound->mix.reach);
  placement.direct *= route_.gain;
  placement.echo *= route_.gain;
  placement.treble *= route_.treble;
  return placement;
}

void Voice::route(const Placement& placement, float gain) {
  setPosition(placement.direction.x, placement.direction.y, placement.direction.z);
  setVolume(100 * gain);

  // A source copies a filter's settings, so one filter serves both the direct and reverb paths.
  alFilterf(filter_, AL_LOWPASS_GAIN, placement.direct);
  alFilterf(filter_, AL_LOWPASS_GAINHF, placement.treble);
  alSourcei(m_source, AL_DIRECT_FILTER, static_cast<ALint>(filter_));

  const float reverb = order_.sound->mix.reverb;
  if (reverb == 0) return;
  alFilterf(filter_, AL_LOWPASS_GAIN, reverb * placement.echo);
  alSource3i(m_source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_.slot()), 0,
             static_cast<ALint>(filter_));
}

}  // namespace nightshift::audio
