// The limits on Grinny: when it wakes, how it walks, how fast, and when it may teleport.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Grinny stirs a second before the grace ends.
void wake_grinny(const GrinnyTuning& tuning, Ticks grace, Grinny& grinny, Random& random,
                 const EventSink& events);

bool may_teleport(const Rules& rules, const Grinny& grinny, const Players& players, HauntId haunt,
                  Ticks now);

// Takes the sound out of Grinny's intent, and returns it if the rules grant it now.
Utterance take_utterance(Grinny& grinny, Ticks now);

// Grants as much of Grinny's intent as the rules allow: a teleport, or else a turn and a step.
void move_grinny(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open,
                 const EventSink& events);

// Grinny creeps while it is seen, and rushes at `speed` while it is not. Both speeds rise with each
// tape, and the creep also speeds up under a long stare.
void set_pace(const PaceTuning& pace, float speed, Grinny& grinny, Ticks& stared_at,
              const Progress& progress, Ticks now);

void whisper(const GrinnyTuning& tuning, Grinny& grinny, Random& random, const EventSink& events);

}  // namespace nightshift::sim
