// Records the start of a game on the level that --level names, so that it can be drawn.
#pragma once

#include "client/app/launch.hpp"
#include "client/net/playback.hpp"

namespace nightshift::client {

// A local server plays the game up to --tick, and the player stands still. With no --mode, the mode
// is the first that can play the level. Throws BadInput, or as LocalServer does.
Playback record_preview(const Launch& launch);

}  // namespace nightshift::client
