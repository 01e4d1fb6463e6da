// Who can open which door, and when.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

// Works out which doors stand open. `walkers` are the bodies that the rules move.
void run_doors(const Context& context, std::span<const Walker* const> walkers);

// Locks the bays during a rage, once the player is outside every bay.
void lock_bays(const Context& context);

// Whether shutting these doors would shut one on the player.
bool blocks_doorway(const ConstContext& context, const DoorSet& doors);

extern const Use door_use;

}  // namespace nightshift::night_watch
