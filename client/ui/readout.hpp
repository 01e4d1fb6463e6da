// The network read-out: one line on how the connection is doing.
#pragma once

#include "client/net/listing.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Along the top edge, above the corners of the HUD.
void add_readout(scene::Overlay& overlay, const Style& style, const client::NetworkState& network);

}  // namespace nightshift::ui
