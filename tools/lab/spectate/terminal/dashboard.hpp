// Lays out the screen: a heading, the map, the readout, the events, a timeline and the keys.
#pragma once

#include "tools/lab/spectate/terminal/map_pane.hpp"

namespace nightshift::lab::spectate {

// What the screen shows beside the game. A log has none of it.
struct Controls {
  std::string transport;  // such as "LIVE" or "PAUSED"
  std::string notice;
  std::wstring keys;
  int zoom = 1;
  int time_zoom = 1;  // the timeline shows the footage divided by this
};

void draw_dashboard(Grid& grid, const Footage& footage, const Sketch& sketch,
                    const std::optional<Controls>& controls, Legend& legend);

// For when there is no game yet.
void draw_notice(Grid& grid, const Controls& controls);

}  // namespace nightshift::lab::spectate
