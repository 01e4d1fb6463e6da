// The way to win: the tapes, and then the exit.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift {

// The last tape opens the exit.
void collect_tapes(const Rules& rules, Progress& progress, const Players& players,
                   const DoorSet& open, const Happenings& tick);

void escape(const Rules& rules, Players& players, const Progress& progress, const DoorSet& open,
            const Happenings& tick);

}  // namespace nightshift
