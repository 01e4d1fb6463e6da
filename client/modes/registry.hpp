// The list of game modes on the title screen.
#pragma once

#include "client/modes/mode.hpp"

namespace nightshift::client {

// The first mode gets the title screen's main button. The rest share a row under it.
std::span<const ClientMode* const> client_modes();

// Returns the first mode for an unknown name, such as a mode that only a newer server has.
const ClientMode& client_mode(std::string_view name);

// The settings and the flags have room for one mode with a campaign, one with matches, one with
// shifts and one with sites.
const ClientMode& campaign_client_mode();
const ClientMode& match_mode();
const ClientMode& shifts_mode();
const ClientMode& sites_mode();

// These throw BadInput for a name that the mode with sites does not offer.
void check_site(const std::string& name);
void check_difficulty(const std::string& name);

}  // namespace nightshift::client
