// The words over a piece of footage: its cards, its titles and the subtitles of its lines.
#pragma once

#include "client/ui/typography.hpp"
#include "shared/footage/piece.hpp"

namespace nightshift::footage {

scene::Overlay titles_at(const Piece& piece, float time, const ui::Style& style);

}  // namespace nightshift::footage
