// The list of the game's modes.
#pragma once

#include "server/modes/mode.hpp"

namespace nightshift::modes {

// The first is the default.
std::span<const Mode* const> all_modes();

// Throws BadInput for an unknown name.
const Mode& find_mode(std::string_view name);

// A profile holds one save, so only one mode has a campaign.
const Mode& campaign_mode();

}  // namespace nightshift::modes
