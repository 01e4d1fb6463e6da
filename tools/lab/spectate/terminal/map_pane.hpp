// Draws a floor and all that is on it, in characters.
#pragma once

#include <map>

#include "tools/lab/spectate/sketch.hpp"
#include "tools/lab/spectate/terminal/grid.hpp"

namespace nightshift::lab::spectate {

// The symbols that have been drawn so far, by their meanings. It only grows, so it holds still.
using Legend = std::map<std::wstring, Cell>;

// The width that the map would like, given this much room. It may be more.
int map_width(const LevelMap& map, const Sketch& sketch, const Rect& room, int zoom);

// At a `zoom` of 1 the whole level fits the pane. Above that, it follows the sketch's focus.
void draw_map(Grid& grid, const Rect& pane, const LevelMap& map, const Sketch& sketch, int zoom,
              Legend& legend);

}  // namespace nightshift::lab::spectate
