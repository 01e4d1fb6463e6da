// Which sounds answer a scene's cues, the state of its tape, and the menus.
#pragma once

#include "client/audio/orders.hpp"
#include "client/audio/soundscape.hpp"
#include "shared/world/random.hpp"

namespace nightshift::audio {

void order_cue(const Cue& cue, Random& random, Orders& orders);

// Hiss, tracking noise and static, and the deck's keys when the mood has changed from `previous`.
void order_tape_deck(const Scene& scene, Mood previous, Orders& orders);

Sound sound_of(MenuSound sound);

}  // namespace nightshift::audio
