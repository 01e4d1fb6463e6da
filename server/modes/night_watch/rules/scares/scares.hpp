// Scares: harmless sights and sounds, dealt from a deck that the seed has shuffled.
#pragma once

#include "server/modes/night_watch/rules/view.hpp"

namespace nightshift::night_watch {

void run_scares(const Context& context);

// Plays one scare, shown before or not. Returns false if it cannot be played here and now.
bool try_scare(const Context& context, std::uint32_t index);

// Whether the round's first scare is still to come. A chase or an ambush waits for it.
bool owes_a_scare(const ConstContext& context);

// The pose that a scare gives the cast in their bays, or nothing.
std::string_view pose_of_troupe(const ConstContext& context);

void show_scare(const ConstContext& context, View& view);

}  // namespace nightshift::night_watch
