// Describes a game of Funhouse to a spectator. All output is plain text.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/readout.hpp"

namespace nightshift::lab::spectate {

// The number of open rings round the middle cell, clamped to the size of the hall.
std::size_t open_rings_in(const View& view);
// The open rings plus the last ring to close, so that the map shrinks with the maze.
std::size_t shown_rings_in(const View& view);

// False for a spectator who has only the players' views.
inline bool sees_all(const View& view) { return view.mind.has_value(); }

Caption verdict_caption(const Event& verdict);

Readout read_out_maze(const Briefing& briefing, const View& view);

}  // namespace nightshift::lab::spectate
