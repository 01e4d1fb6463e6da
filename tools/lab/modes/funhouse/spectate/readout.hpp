// What a spectator is told of a game of Funhouse. All that comes out is plain text.
#pragma once

#include "shared/modes/funhouse/kinds.hpp"
#include "tools/lab/spectate/readout.hpp"

namespace nightshift::watch {

// Round the middle cell. Whatever the view says, they are within the hall.
std::size_t open_rings_in(const View& view);
// Those and the last to close, so that the map draws in as the maze does.
std::size_t shown_rings_in(const View& view);

// False for a spectator who has only the players' views.
inline bool sees_all(const View& view) { return view.mind.has_value(); }

// The second seat's player, who has a colour of their own.
inline bool is_rival(EntityId player) { return player == EntityId(2); }

// Those events whose words depend on more than their kind.
std::optional<Caption> maze_caption_of(const Event& event);

// All but Grinny's mind.
Readout read_out_maze(const View& view);

}  // namespace nightshift::watch
