// Tapes that come one at a time, and count only once they have been carried off and rewound.
#pragma once

#include "server/sim/rules.hpp"
#include "server/modes/overtime/rules/state.hpp"

namespace nightshift::overtime {

// Hides the next tape far from the players, and has the nearest tape player call them to it.
void hide_tape(const Rules& rules, Errand& errand, const Progress& progress, const Players& players,
               Random& random, const EventSink& events);

// A tape is picked up by walking to it, and dropped by one who is caught or leaves.
void carry_tape(const Rules& rules, Errand& errand, const Players& players, const DoorSet& open,
                const EventSink& events);

// The tape player that this player could load or rewind with now. They must face it.
std::optional<std::size_t> usable_tape_player(const Rules& rules, const Errand& errand,
                                              const Players& players, Seat seat,
                                              const DoorSet& open);

// A tape stays in the machine that it was put in, and keeps what has been rewound.
void rewind_tape(const Rules& rules, Errand& errand, Progress& progress, const Players& players,
                 const DoorSet& open, const EventSink& events);

}  // namespace nightshift::overtime
