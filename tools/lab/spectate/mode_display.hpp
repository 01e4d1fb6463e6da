// What a mode changes in what a spectator is shown.
#pragma once

#include <span>

#include "shared/world/furnishings.hpp"
#include "tools/lab/spectate/drawing.hpp"
#include "tools/lab/spectate/readout.hpp"
#include "tools/lab/spectate/terminal/look.hpp"

namespace nightshift::lab::spectate {

class Footage;

// For a mode whose walls are part of the state, so that its level gives no map.
struct MazeDisplay {
  // Draws all but the bodies, their trails and Grinny's mind.
  Drawing (*draw)(Footage&, const View&);
  Bounds (*bounds)(const View&);
  // In metres: from one column of cells to the next, and from a cell's centre to its north wall.
  glm::vec2 cell_pitch;
};

struct ModeDisplay {
  std::span<const Phrase> phrases;  // for its own events
  Readout (*read_out)(const Briefing&, const View&) = read_out_hunt;
  // Adjusts the default pin for an entity. Returning false leaves the entity off the map.
  bool (*adjust_pin)(const Entity&, Pin&) = [](const Entity&, Pin&) { return true; };
  // In a mode with hideouts: the one that an entity is in, or null.
  const Hideout* (*hideout_of)(std::span<const Hideout>, const Entity&) = nullptr;
  // For the terminal, by a pin's kind and by its state. A look with no glyph is not drawn.
  std::span<const Look> pin_looks;
  std::span<const Look> state_looks;
  const MazeDisplay* maze = nullptr;
};

inline constexpr ModeDisplay plain_display;

}  // namespace nightshift::lab::spectate
