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
Samples held_breath(Take& take);
Samples grinny_felt(Take& take);
Samples grinny_laugh(Take& take);
Samples whisper(Take& take);
Samples growl(Take& take);
Samples scream(Take& take);
Samples tread(Take& take);
Samples wheezing(Take& take);
inline constexpr std::size_t lullaby_phrases = 4;
Samples lullaby(Take& take);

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

// night_air.cpp
Samples office_tone(Take& take);
Samples cellar_tone(Take& take);
Samples loft_tone(Take& take);
Samples rain(Take& take);
Samples mains(Take& take);
Samples computer(Take& take);
Samples generator(Take& take);
Samples dead_generator(Take& take);
Samples power_failed(Take& take);
Samples power_restored(Take& take);

// night_music.cpp
Samples office_tune(Take& take);
Samples siren(Take& take);
Samples ringing_ears(Take& take);
Samples night_began(Take& take);
Samples night_ended(Take& take);
Samples round_began(Take& take);
Samples rage_began(Take& take);
Samples hour_chime(Take& take);
Samples encounter(Take& take);
Samples clue_found(Take& take);

// doors.cpp
Samples door_opened(Take& take);
Samples door_shut(Take& take);
Samples slider_opened(Take& take);
Samples slider_shut(Take& take);
Samples gate_moved(Take& take);
Samples vault_opened(Take& take);
Samples vault_shut(Take& take);
Samples airlock_moved(Take& take);
Samples door_rattled(Take& take);
Samples crank(Take& take);
Samples bays_locked(Take& take);
Samples locked_down(Take& take);

// duties.cpp
Samples pager(Take& take);
Samples round_waning(Take& take);
Samples mail_came(Take& take);
Samples bought(Take& take);
Samples bell(Take& take);
Samples admitted(Take& take);
Samples refused(Take& take);
Samples complained(Take& take);
Samples task_done(Take& take);
Samples chore_found(Take& take);
Samples item_taken(Take& take);
Samples item_dropped(Take& take);
Samples sack(Take& take);
Samples swallow(Take& take);
Samples battery_change(Take& take);
Samples lamp_switch(Take& take);
Samples step_concrete(Take& take);
Samples step_metal(Take& take);
Samples spanner(Take& take);
Samples scrubbing(Take& take);

// chores.cpp
Samples toy_box(Take& take);
Samples dripping(Take& take);
Samples heater(Take& take);
Samples radio(Take& take);

// company.cpp
Samples clockwork(Take& take);
Samples racing_heart(Take& take);
Samples heart_failed(Take& take);
Samples winding(Take& take);
Samples chewing(Take& take);
Samples hunger(Take& take);
Samples cast_step(Take& take);
Samples husk_step(Take& take);
Samples husk_grind(Take& take);
Samples crew_step(Take& take);
Samples low_voice(Take& take);
Samples high_voice(Take& take);
Samples knocking(Take& take);
Samples phantom_gone(Take& take);

// mirrors.cpp
Samples mirror_tone(Take& take);
Samples lamp_buzz(Take& take);
Samples lamp_sputter(Take& take);
Samples lamp_caught(Take& take);
Samples lamp_died(Take& take);
Samples hinge(Take& take);
Samples door_eased(Take& take);
Samples door_settled(Take& take);
Samples door_shoved(Take& take);
Samples door_slapped(Take& take);
Samples ring_warning(Take& take);
Samples shutters(Take& take);

// photographer.cpp
Samples footfall(Take& take);
Samples tiptoe(Take& take);
Samples whine(Take& take);
Samples panting(Take& take);
Samples flash(Take& take);
Samples print(Take& take);
Samples dry_click(Take& take);
Samples bulb_appeared(Take& take);
Samples bulb_taken(Take& take);

// maze_music.cpp
Samples sighted(Take& take);
Samples maze_opened(Take& take);
Samples grinny_came(Take& take);
Samples round_won(Take& take);
Samples round_lost(Take& take);
Samples round_drawn(Take& take);

}  // namespace recipe
}  // namespace nightshift::audio
