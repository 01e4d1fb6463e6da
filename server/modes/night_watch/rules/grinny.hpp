// When and where Grinny comes: the chase, the ambush, the open door, and the rage.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Out of the building, until it is next wanted.
void banish_grinny(const Context& context);

// It comes as soon as it is free, and has had its rest.
void call_grinny(const Context& context, Encounter encounter);

void watch_open_doors(const Context& context);

// Brings it out, springs it, and calls it off.
void direct_grinny(const Context& context);

void pace_grinny(const Context& context);

// By Grinny, after its growl; or by a husk, which holds the player until Grinny is there.
void capture_player(const Context& context);

void sense(const ConstContext& context, Senses& senses);

}  // namespace nightshift::night_watch
