// How each sound is made. A recipe's level does not matter: the catalogue sets it.
#pragma once

#include <cstddef>

#include "client/audio/synth/signal.hpp"

namespace nightshift::audio {

// One performance of a recipe. The two sides of a stereo sound are performed separately, so a
// recipe for one must make the same length each time.
struct Take {
  Random random;
  std::size_t number = 0;  // which of the sound's variants this is
};

namespace recipe {

// music.cpp
Samples drone(Take& take);
Samples dread(Take& take);
Samples chase(Take& take);
Samples heartbeat(Take& take);
Samples music_box(Take& take);
Samples far_music_box(Take& take);
Samples dawn(Take& take);
Samples woke_sting(Take& take);
Samples caught_sting(Take& take);

// building.cpp
Samples room_tone(Take& take);
Samples duct_air(Take& take);
Samples duct_knock(Take& take);
Samples ballast(Take& take);
Samples lamp_tick(Take& take);
Samples tape_player(Take& take);
Samples tape_call(Take& take);
Samples exit_call(Take& take);
Samples exit_opened(Take& take);

// ducts.cpp
Samples duct_thump(Take& take);
Samples vent_entered(Take& take);
Samples vent_rattle(Take& take);
Samples vent_bang(Take& take);

// watchman.cpp
Samples step_tile(Take& take);
Samples step_carpet(Take& take);
Samples step_balls(Take& take);
Samples light_switch(Take& take);
Samples beam_warning(Take& take);
Samples battery_low(Take& take);
Samples battery_dead(Take& take);
Samples escaped(Take& take);

// grinny.cpp
inline constexpr std::size_t whisper_phrases = 8;
Samples grinny_step(Take& take);
Samples grinny_breath(Take& take);
Samples grinny_felt(Take& take);
Samples grinny_laugh(Take& take);
Samples whisper(Take& take);
Samples growl(Take& take);
Samples scream(Take& take);

// tape_deck.cpp
Samples hiss(Take& take);
Samples tracking(Take& take);
Samples snow(Take& take);
Samples test_tone(Take& take);
Samples still_frame(Take& take);
Samples glitch(Take& take);
Samples tape_collected(Take& take);
Samples machine_wakes(Take& take);
Samples machine_call(Take& take);
Samples tape_taken(Take& take);
Samples tape_loaded(Take& take);
Samples rewind(Take& take);
Samples tape_rewound(Take& take);
Samples tape_start(Take& take);
Samples tape_stop(Take& take);
Samples menu_move(Take& take);
Samples menu_choose(Take& take);
Samples menu_back(Take& take);

}  // namespace recipe
}  // namespace nightshift::audio
