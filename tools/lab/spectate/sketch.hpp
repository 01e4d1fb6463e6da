// A Sketch is everything to show for one tick of footage, ready for the terminal or the web page to
// lay out.
#pragma once

#include "tools/lab/spectate/footage.hpp"
#include "tools/lab/spectate/readout.hpp"

namespace nightshift::lab::spectate {

struct Happening {
  Ticks tick{0};
  Caption caption;
};

struct Sketch {
  Ticks tick{0};
  std::size_t floor = 0;  // an index of LevelMap::floors
  Bounds bounds;          // of the level, or of the part of it that is in play
  glm::vec2 focus{0};     // where a close-up looks: the first player who is still in the game
  Drawing drawing;        // what moves on that floor; it goes over the floor's fixtures
  Readout readout;
  std::vector<Happening> events;  // the latest, from the newest
};

// `tick` is clamped to the footage. With no `floor`, the sketch shows the floor that the focus is
// on.
Sketch sketch_of(Footage& footage, Ticks tick, std::optional<std::size_t> floor = std::nullopt);

}  // namespace nightshift::lab::spectate
