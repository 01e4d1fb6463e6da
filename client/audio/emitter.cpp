#include "client/audio/emitter.hpp"

#include <AL/al.h>
#include <AL/efx.h>

#include "client/figure/noise.hpp"

namespace nightshift::audio {
namespace {

constexpr float rerouting_seconds = 0.15F;

}  // namespace

Emitter::Emitter(unsigned source) : source_(source) {
  alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
  alSourcef(source_, AL_ROLLOFF_FACTOR, 0);
  alGenFilters(1, &filter_);
  alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Emitter::~Emitter() {
  alSource3i(source_, AL_AUXILIARY_SEND_FILTER, AL_EFFECTSLOT_NULL, 0, AL_FILTER_NULL);
  alDeleteFilters(1, &filter_);
}

Placement Emitter::follow(float dt, const scene::Camera& listener, glm::vec3 position,
                          const Route& wanted, float reach) {
  if (!route_) route_ = wanted;
  const float share = figure::catch_up(dt, rerouting_seconds);
  route_->detour += (wanted.detour - route_->detour) * share;
  route_->gain += (wanted.gain - route_->gain) * share;
  route_->treble += (wanted.treble - route_->treble) * share;

  Placement placement = place(listener, position + route_->detour, reach);
  placement.direct *= route_->gain;
  placement.echo *= route_->gain;
  placement.treble *= route_->treble;
  return placement;
}

void Emitter::apply(const Placement& placement, float gain, const Reverb& reverb,
                    float echo) const {
  const glm::vec3 direction = placement.direction;
  alSource3f(source_, AL_POSITION, direction.x, direction.y, direction.z);
  alSourcef(source_, AL_GAIN, gain);

  // A source copies a filter's settings, so one filter serves both the direct and reverb paths.
  alFilterf(filter_, AL_LOWPASS_GAIN, placement.direct);
  alFilterf(filter_, AL_LOWPASS_GAINHF, placement.treble);
  alSourcei(source_, AL_DIRECT_FILTER, static_cast<ALint>(filter_));

  if (echo == 0) return;
  alFilterf(filter_, AL_LOWPASS_GAIN, echo * placement.echo);
  alSource3i(source_, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb.slot()), 0,
             static_cast<ALint>(filter_));
}

}  // namespace nightshift::audio
