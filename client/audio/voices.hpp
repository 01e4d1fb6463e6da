// Speaks a line with Flite, as it would come out of a machine.
#pragma once

#include "client/audio/synth/signal.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::audio {

// Its level does not matter. Safe on any thread.
Samples spoken(const footage::Line& line);

}  // namespace nightshift::audio
