// Draws a floor and all that is on it, in characters.
#pragma once

#include <map>

#include "tools/lab/spectate/sketch.hpp"
#include "tools/lab/spectate/terminal/grid.hpp"

namespace nightshift::lab::spectate {

// The symbols drawn so far, keyed by meaning. Entries are never removed, so the legend stays
// steady.
using Legend = std::map<std::wstring, Cell>;

// The map's preferred width, given this much room. The result may be wider than the room.
int map_width(const LevelMap& map, const Sketch& sketch, const Rect& room, int zoom);

// At a `zoom` of 1 the whole level fits the pane. Above that, it follows the sketch's focus.
void draw_map(Grid& grid, const Rect& pane, const LevelMap& map, const Sketch& sketch, int zoom,
              Legend& legend);

}  // namespace nightshift::lab::spectate
