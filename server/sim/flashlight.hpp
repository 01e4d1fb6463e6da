// The flashlight: its switch, and the flicker that no player controls.
#pragma once

#include "server/sim/state.hpp"
#include "server/sim/tuning.hpp"

namespace nightshift {

void schedule_flicker(const FlickerTuning& tuning, Flashlight& flashlight, Random& random,
                      Ticks now);

void run_flashlights(const FlickerTuning& tuning, Players& players, Random& random,
                     const Happenings& tick);

}  // namespace nightshift
