// What Night Watch adds to a view. Nothing here reveals who is possessed, unless the player looks
// during a rage.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Which rooms a viewer is told about: those that could show from where the player stands or from
// their camera; for a spectator, all.
using Outlook = std::bitset<max_rooms>;

// `radius` is 0 for a body that the player can walk through.
Entity& show_walker(View& view, EntityId id, std::string_view kind, const Walker& walker,
                    float radius);

void add_to_view(const ConstContext& context, bool spectator, View& view);

}  // namespace nightshift::night_watch
