#include "client/ui/sound_words.hpp"

#include <algorithm>
#include <array>

namespace nightshift::ui {
namespace {

struct Entry {
  CueKind kind;
  Wording wording;
};

constexpr std::array entries{
    Entry{CueKind::step_tile, {"footsteps", 0}},
    Entry{CueKind::step_carpet, {"footsteps", 0}},
    Entry{CueKind::step_balls, {"footsteps", 0}},
    Entry{CueKind::step_concrete, {"footsteps", 0}},
    Entry{CueKind::step_metal, {"footsteps", 0}},
    Entry{CueKind::crew_step, {"footsteps", 0}},
    Entry{CueKind::phantom_step, {"footsteps", 0}},
    Entry{CueKind::grinny_step, {"dragging steps", 3}},
    Entry{CueKind::grinny_woke, {"something stirs", 3}},
    Entry{CueKind::whisper, {"whispering", 3}},
    Entry{CueKind::phantom_murmur, {"whispering", 3}},
    Entry{CueKind::beam_warning, {"flashlight sputters", 2}},
    Entry{CueKind::exit_opened, {"a door hums", 2}},
    Entry{CueKind::glitch, {"static crackles", 1}},
    Entry{CueKind::tape_collected, {"cassette rattles", 1}},
    Entry{CueKind::caught, {"it has you", 4}},
    Entry{CueKind::scream, {"shrieking", 4}},
    Entry{CueKind::tape_appeared, {"a tape player hums", 1}},
    Entry{CueKind::tape_taken, {"cassette clatters", 1}},
    Entry{CueKind::tape_loaded, {"cassette clatters", 1}},
    Entry{CueKind::tape_rewound, {"the tape clunks to a stop", 1}},
    Entry{CueKind::battery_low, {"battery beeps", 2}},
    Entry{CueKind::battery_dead, {"flashlight dies", 2}},
    Entry{CueKind::growl, {"GROWLING", 4}},
    Entry{CueKind::duct_thump, {"thumping overhead", 3}},
    Entry{CueKind::vent_entered, {"scrabbling in a vent", 3}},
    Entry{CueKind::vent_rattle, {"a vent rattles", 4}},
    Entry{CueKind::vent_bang, {"a grille bangs", 2}},
    Entry{CueKind::cast_step, {"clockwork steps", 1}},
    Entry{CueKind::husk_step, {"scraping steps", 3}},
    Entry{CueKind::round_waning, {"a chime", 2}},
    Entry{CueKind::rage_began, {"an alarm wails", 4}},
    Entry{CueKind::bays_locked, {"bolts slam", 2}},
    Entry{CueKind::hour_changed, {"the clock strikes", 1}},
    Entry{CueKind::heart_failed, {"a spring snaps", 2}},
    Entry{CueKind::paged, {"pager beeps", 1}},
    Entry{CueKind::mail_came, {"the computer chirps", 1}},
    Entry{CueKind::power_failed, {"the generator dies", 3}},
    Entry{CueKind::power_restored, {"the generator starts", 1}},
    Entry{CueKind::door_rattled, {"a locked door rattles", 1}},
    Entry{CueKind::door_opened, {"a door opens", 2}},
    Entry{CueKind::door_shut, {"a door shuts", 1}},
    Entry{CueKind::item_dropped, {"something drops", 0}},
    Entry{CueKind::encounter, {"something lunges", 4}},
    Entry{CueKind::breathing, {"BREATHING", 4}},
    Entry{CueKind::bell, {"a bell rings", 2}},
    Entry{CueKind::spoke, {"a voice", 0}},
    Entry{CueKind::admitted, {"the airlock buzzes", 0}},
    Entry{CueKind::locked_down, {"a klaxon", 2}},
    Entry{CueKind::phantom_knocking, {"knocking", 3}},
    Entry{CueKind::sighted, {"your light finds someone", 4}},
    Entry{CueKind::dry_click, {"a dry click", 2}},
    Entry{CueKind::bulb_appeared, {"a bulb drops somewhere", 1}},
    Entry{CueKind::ring_warning, {"a closing bell", 2}},
    Entry{CueKind::ring_closed, {"shutters crash down", 2}},
    Entry{CueKind::grinny_came, {"a bolt is drawn; laughter", 3}},
};

// What reaches a player from someone else in the maze. Their own doors and steps are no news.
constexpr std::array graded_entries{
    Entry{CueKind::footfall, {"quick steps", 3}},
    Entry{CueKind::whine, {"a camera whines", 4}},
    Entry{CueKind::panting, {"panting", 4}},
    Entry{CueKind::flash, {"a flash pops", 4}},
    Entry{CueKind::tread, {"heavy steps", 3}},
    Entry{CueKind::wheeze, {"WHEEZING", 4}},
    Entry{CueKind::lullaby, {"humming", 2}},
    Entry{CueKind::door_eased, {"a hinge creaks", 4}},
    Entry{CueKind::door_shoved, {"a door bangs", 3}},
    Entry{CueKind::door_slapped, {"a door flaps shut", 1}},
    Entry{CueKind::lamp_died, {"a lamp pops", 2}},
};

}  // namespace

Wording wording(const Cue& cue) {
  if (cue.grade) {
    const auto* entry = std::ranges::find(graded_entries, cue.kind, &Entry::kind);
    return entry == graded_entries.end() ? Wording() : entry->wording;
  }
  const auto* entry = std::ranges::find(entries, cue.kind, &Entry::kind);
  if (entry == entries.end()) return {};
  // The slightest sounds are news only when they are another's.
  return entry->wording.weight == 0 && !cue.position ? Wording() : entry->wording;
}

}  // namespace nightshift::ui
