// What a spectator is told of a game of Funhouse. All that comes out is plain text.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/readout.hpp"

namespace nightshift::lab::spectate {

// Round the middle cell. Whatever the view says, they are within the hall.
std::size_t open_rings_in(const View& view);
// Those and the last to close, so that the map draws in as the maze does.
std::size_t shown_rings_in(const View& view);

// False for a spectator who has only the players' views.
inline bool sees_all(const View& view) { return view.mind.has_value(); }

Caption verdict_caption(const Event& verdict);

Readout read_out_maze(const Briefing& briefing, const View& view);

}  // namespace nightshift::lab::spectate
