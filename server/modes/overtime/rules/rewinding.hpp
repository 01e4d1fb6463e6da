// Tapes that come one at a time, and count only once they have been carried off and rewound.
#pragma once

#include "server/modes/overtime/rules/state.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::overtime {

// Hides the next tape far from the players, and has the nearest tape player call them to it.
void hide_tape(const sim::Rules& rules, Errand& errand, const sim::Progress& progress,
               const sim::Players& players, Random& random, const sim::EventSink& events);

// Puts the tape where a scenario's scene wants it.
void preset_tape(const sim::Rules& rules, Errand& errand, const sim::command::Preset& preset,
                 const sim::EventSink& events);

// A player picks up a tape by walking to it, and drops it on dying or on leaving. It is left
// where they last stood, so a fall cannot take it out of the level.
void carry_tape(const sim::Rules& rules, Errand& errand, const sim::Players& players,
                const DoorSet& open, const sim::EventSink& events);

// The tape player that this player could load or rewind with now. They must face it.
std::optional<std::size_t> usable_tape_player(const sim::Rules& rules, const Errand& errand,
                                              const sim::Players& players, sim::Seat seat,
                                              const DoorSet& open);

// A tape stays in the machine that it was put in, and keeps its rewinding progress.
void rewind_tape(const sim::Rules& rules, Errand& errand, sim::Progress& progress,
                 const sim::Players& players, const DoorSet& open, const sim::EventSink& events);

}  // namespace nightshift::overtime
