// The flashlight: its switch, its battery, and the flicker that no player controls.
#pragma once

#include "server/sim/state.hpp"
#include "server/sim/tuning.hpp"

namespace nightshift::sim {

void schedule_flicker(const FlickerTuning& tuning, Flashlight& flashlight, Random& random,
                      Ticks now);

void run_flashlights(const FlickerTuning& tuning, Players& players, Random& random,
                     const EventSink& events);

// A battery drains while the switch is on, even when the beam fails, and recharges while it is off.
void run_batteries(const BatteryTuning& tuning, Players& players, BySeat<Battery>& batteries,
                   const EventSink& events);

}  // namespace nightshift::sim
