#include "client/audio/reverb.hpp"

#include <AL/al.h>
#include <AL/efx.h>

#include <cmath>

namespace nightshift::audio {

Reverb::Reverb() {
  alGenEffects(1, &effect_);
  alEffecti(effect_, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  // A hard floor and far walls, with carpet and ceiling tiles to soak up the treble.
  alEffectf(effect_, AL_REVERB_GAIN, 0.5F);
  alEffectf(effect_, AL_REVERB_GAINHF, 0.45F);
  alEffectf(effect_, AL_REVERB_DECAY_TIME, decay_);
  alEffectf(effect_, AL_REVERB_DECAY_HFRATIO, 0.5F);
  alEffectf(effect_, AL_REVERB_REFLECTIONS_GAIN, 0.3F);
  alEffectf(effect_, AL_REVERB_REFLECTIONS_DELAY, 0.025F);
  alEffectf(effect_, AL_REVERB_LATE_REVERB_GAIN, 1.1F);
  alEffectf(effect_, AL_REVERB_LATE_REVERB_DELAY, 0.03F);

  alGenAuxiliaryEffectSlots(1, &slot_);
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect_));
  // Turns off OpenAL's attenuation of the reverb by distance, since `place` computes that.
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
}

Reverb::~Reverb() {
  alDeleteAuxiliaryEffectSlots(1, &slot_);
  alDeleteEffects(1, &effect_);
}

void Reverb::set_decay(float seconds) {
  // A change means copying the effect into the slot again, which is too costly for every frame.
  if (std::abs(seconds - decay_) < 0.05F) return;
  decay_ = seconds;
  alEffectf(effect_, AL_REVERB_DECAY_TIME, decay_);
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect_));
}

void Reverb::set_gain(float gain) const { alAuxiliaryEffectSlotf(slot_, AL_EFFECTSLOT_GAIN, gain); }

}  // namespace nightshift::audio
