#include "client/ui/sound_words.hpp"

#include <algorithm>
#include <array>

namespace nightshift::ui {
namespace {

struct SoundEntry {
  CueKind kind;
  Wording wording;
};

constexpr std::array entries{
    SoundEntry{CueKind::step_tile, {"footsteps", 0}},
    SoundEntry{CueKind::step_carpet, {"footsteps", 0}},
    SoundEntry{CueKind::step_balls, {"footsteps", 0}},
    SoundEntry{CueKind::step_concrete, {"footsteps", 0}},
    SoundEntry{CueKind::step_metal, {"footsteps", 0}},
    SoundEntry{CueKind::crew_step, {"footsteps", 0}},
    SoundEntry{CueKind::phantom_step, {"footsteps", 0}},
    SoundEntry{CueKind::grinny_step, {"dragging steps", 3}},
    SoundEntry{CueKind::grinny_woke, {"something stirs", 3}},
    SoundEntry{CueKind::whisper, {"whispering", 3}},
    SoundEntry{CueKind::phantom_murmur, {"whispering", 3}},
    SoundEntry{CueKind::beam_warning, {"flashlight sputters", 2}},
    SoundEntry{CueKind::exit_opened, {"a door hums", 2}},
    SoundEntry{CueKind::glitch, {"static crackles", 1}},
    SoundEntry{CueKind::tape_collected, {"cassette rattles", 1}},
    SoundEntry{CueKind::caught, {"it has you", 4}},
    SoundEntry{CueKind::scream, {"shrieking", 4}},
    SoundEntry{CueKind::tape_appeared, {"a tape player hums", 1}},
    SoundEntry{CueKind::tape_taken, {"cassette clatters", 1}},
    SoundEntry{CueKind::tape_loaded, {"cassette clatters", 1}},
    SoundEntry{CueKind::tape_rewound, {"the tape clunks to a stop", 1}},
    SoundEntry{CueKind::battery_low, {"battery beeps", 2}},
    SoundEntry{CueKind::battery_dead, {"flashlight dies", 2}},
    SoundEntry{CueKind::growl, {"GROWLING", 4}},
    SoundEntry{CueKind::duct_thump, {"thumping overhead", 3}},
    SoundEntry{CueKind::vent_entered, {"scrabbling in a vent", 3}},
    SoundEntry{CueKind::vent_rattle, {"a vent rattles", 4}},
    SoundEntry{CueKind::vent_bang, {"a grille bangs", 2}},
    SoundEntry{CueKind::cast_step, {"clockwork steps", 1}},
    SoundEntry{CueKind::husk_step, {"scraping steps", 3}},
    SoundEntry{CueKind::round_waning, {"a chime", 2}},
    SoundEntry{CueKind::rage_began, {"an alarm wails", 4}},
    SoundEntry{CueKind::bays_locked, {"bolts slam", 2}},
    SoundEntry{CueKind::hour_changed, {"the clock strikes", 1}},
    SoundEntry{CueKind::heart_failed, {"a spring snaps", 2}},
    SoundEntry{CueKind::paged, {"pager beeps", 1}},
    SoundEntry{CueKind::mail_came, {"the computer chirps", 1}},
    SoundEntry{CueKind::power_failed, {"the generator dies", 3}},
    SoundEntry{CueKind::power_restored, {"the generator starts", 1}},
    SoundEntry{CueKind::door_rattled, {"a locked door rattles", 1}},
    SoundEntry{CueKind::door_opened, {"a door opens", 2}},
    SoundEntry{CueKind::door_shut, {"a door shuts", 1}},
    SoundEntry{CueKind::item_dropped, {"something drops", 0}},
    SoundEntry{CueKind::encounter, {"something lunges", 4}},
    SoundEntry{CueKind::breathing, {"BREATHING", 4}},
    SoundEntry{CueKind::bell, {"a bell rings", 2}},
    SoundEntry{CueKind::spoke, {"a voice", 0}},
    SoundEntry{CueKind::admitted, {"the airlock buzzes", 0}},
    SoundEntry{CueKind::locked_down, {"a klaxon", 2}},
    SoundEntry{CueKind::phantom_knocking, {"knocking", 3}},
    SoundEntry{CueKind::sighted, {"your light finds someone", 4}},
    SoundEntry{CueKind::dry_click, {"a dry click", 2}},
    SoundEntry{CueKind::bulb_appeared, {"a bulb drops somewhere", 1}},
    SoundEntry{CueKind::ring_warning, {"a closing bell", 2}},
    SoundEntry{CueKind::ring_closed, {"shutters crash down", 2}},
    SoundEntry{CueKind::grinny_came, {"a bolt is drawn; laughter", 3}},
};

// What reaches a player from someone else in the maze. Their own doors and steps are no news.
constexpr std::array graded_entries{
    SoundEntry{CueKind::footfall, {"quick steps", 3}},
    SoundEntry{CueKind::whine, {"a camera whines", 4}},
    SoundEntry{CueKind::panting, {"panting", 4}},
    SoundEntry{CueKind::flash, {"a flash pops", 4}},
    SoundEntry{CueKind::tread, {"heavy steps", 3}},
    SoundEntry{CueKind::wheeze, {"WHEEZING", 4}},
    SoundEntry{CueKind::lullaby, {"humming", 2}},
    SoundEntry{CueKind::door_eased, {"a hinge creaks", 4}},
    SoundEntry{CueKind::door_shoved, {"a door bangs", 3}},
    SoundEntry{CueKind::door_slapped, {"a door flaps shut", 1}},
    SoundEntry{CueKind::lamp_died, {"a lamp pops", 2}},
};

}  // namespace

Wording wording(const Cue& cue) {
  if (cue.grade) {
    const auto* entry = std::ranges::find(graded_entries, cue.kind, &SoundEntry::kind);
    return entry == graded_entries.end() ? Wording() : entry->wording;
  }
  const auto* entry = std::ranges::find(entries, cue.kind, &SoundEntry::kind);
  if (entry == entries.end()) return {};
  // The slightest sounds are news only when they are another's.
  return entry->wording.weight == 0 && !cue.position ? Wording() : entry->wording;
}

}  // namespace nightshift::ui
