#include "client/audio/hall.hpp"

#include <AL/al.h>
#include <AL/efx.h>

namespace nightshift::audio {

Hall::Hall() {
  ALuint effect = 0;
  alGenEffects(1, &effect);
  alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  // A hard floor and far walls, with carpet and ceiling tiles to soak up the treble.
  alEffectf(effect, AL_REVERB_GAIN, 0.5F);
  alEffectf(effect, AL_REVERB_GAINHF, 0.45F);
  alEffectf(effect, AL_REVERB_DECAY_TIME, 2.3F);
  alEffectf(effect, AL_REVERB_DECAY_HFRATIO, 0.5F);
  alEffectf(effect, AL_REVERB_REFLECTIONS_GAIN, 0.3F);
  alEffectf(effect, AL_REVERB_REFLECTIONS_DELAY, 0.025F);
  alEffectf(effect, AL_REVERB_LATE_REVERB_GAIN, 1.1F);
  alEffectf(effect, AL_REVERB_LATE_REVERB_DELAY, 0.03F);

  alGenAuxiliaryEffectSlots(1, &slot_);
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
  // Placement decides how echoes weaken with distance.
  alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
  alDeleteEffects(1, &effect);  // the slot keeps a copy
}

Hall::~Hall() { alDeleteAuxiliaryEffectSlots(1, &slot_); }

void Hall::set_gain(float gain) const { alAuxiliaryEffectSlotf(slot_, AL_EFFECTSLOT_GAIN, gain); }

}  // namespace nightshift::audio
