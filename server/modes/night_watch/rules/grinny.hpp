// When and where Grinny comes: the chase, the ambush, the open door, and the rage.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Removes Grinny from the building until it is next called.
void banish_grinny(const Context& context);

// Grinny comes as soon as it is free and has rested.
void call_grinny(const Context& context, Encounter encounter);

void watch_open_doors(const Context& context);

// Brings Grinny out, springs its ambush, and calls it off.
void direct_grinny(const Context& context);

void pace_grinny(const Context& context);

// The player is caught by Grinny, after its growl; or by a husk, which holds the player until
// Grinny arrives.
void capture_player(const Context& context);

void sense(const ConstContext& context, Senses& senses);

}  // namespace nightshift::night_watch
