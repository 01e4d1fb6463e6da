// Chooses the sounds for a scene's cues, for the state of its tape, and for the menus.
#pragma once

#include "client/audio/orders.hpp"
#include "client/audio/soundscape.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

// Whether the room's sounds are audible in this mood.
constexpr bool is_in_play(scene::Mood mood) {
  return mood == scene::Mood::calm || mood == scene::Mood::hunted || mood == scene::Mood::office ||
         mood == scene::Mood::rage || mood == scene::Mood::report;
}

// The order for a cue's sound, with random gain and pitch if the table of sounds marks it `varied`.
Order order_for(const scene::Cue& cue, Random& random);

void order_cue(const scene::Cue& cue, const scene::Ambience& ambience, Random& random,
               Orders& orders);

// Hiss, tracking noise and static, and the deck's keys when the mood has changed from `previous`.
void order_tape_deck(const scene::Scene& scene, scene::Mood previous, Orders& orders);

SoundId sound_of(MenuSound sound);

}  // namespace nightshift::audio
