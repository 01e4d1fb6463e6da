// The list of the modes that the title offers.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

// The first has the title's main button. The rest share a row under it.
std::span<const ClientMode* const> client_modes();

// A mode that only a newer server knows is shown as the first one is.
const ClientMode& client_mode(std::string_view name);

// The settings and the flags have room for one mode with a campaign, and one with matches.
const ClientMode& campaign_client_mode();
const ClientMode& match_mode();

}  // namespace nightshift::client
