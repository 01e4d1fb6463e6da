// When and where Grinny comes: the chase, the ambush, the open door, and the rage.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

// Out of the building, until it is next wanted.
void banish_grinny(const Shift& shift);

// It comes as soon as it is free, and has had its rest.
void call_grinny(const Shift& shift, Encounter encounter);

void watch_open_doors(const Shift& shift);

// Brings it out, springs it, and calls it off.
void direct_grinny(const Shift& shift);

void pace_grinny(const Shift& shift);

// By Grinny, after its growl; or by a husk, which holds the player until Grinny is there.
void capture_player(const Shift& shift);

void sense(const Facts& facts, Senses& senses);

}  // namespace nightshift::night
