// Mixes down the one channel of sound that a piece of footage has.
#pragma once

#include "client/audio/bank.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::footage {

// Throws BadInput if the piece names a sound that there is not.
void check_sounds(const Piece& piece);

// The piece's sounds must have been checked.
audio::Clip mix_soundtrack(const Piece& piece);

}  // namespace nightshift::footage
