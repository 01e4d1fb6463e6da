// The spectator in a browser.
#pragma once

#include "tools/lab/spectate/source.hpp"

namespace nightshift::lab::spectate {

// Serves the page on loopback until a signal stops it, and prints its address. Port 0 picks one.
void watch_on_web(Source& source, const Opening& opening, std::uint16_t port);

}  // namespace nightshift::lab::spectate
