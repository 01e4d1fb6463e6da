// Speaks a line with Flite, as it would come out of a machine.
#pragma once

#include "client/audio/synth/signal.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::footage {

// Its level does not matter. Only one thread at a time may call this.
audio::Samples spoken(const Line& line);

}  // namespace nightshift::footage
