// The list of game modes on the title screen.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

// The first mode gets the title screen's main button. The rest share a row under it.
std::span<const ClientMode* const> client_modes();

// Returns the first mode for an unknown name, such as a mode that only a newer server has.
const ClientMode& client_mode(std::string_view name);

// The settings and the flags have room for one mode with a campaign, one with matches and one with
// shifts.
const ClientMode& campaign_client_mode();
const ClientMode& match_mode();
const ClientMode& shifts_mode();

}  // namespace nightshift::client
