// Reads a piece of footage from its TOML file.
#pragma once

#include "shared/footage/piece.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::footage {

// Throws BadInput, with the file, the line and the cause. Only the client knows the figures, their
// poses and the sounds, so their names are not checked here.
Piece read_piece(const TextFile& file);

// Whether a TOML file's keys say that it is footage.
bool is_footage(const TextFile& file);

}  // namespace nightshift::footage
