// The HUD's meters: the flashlight's battery, and a job that takes time.
#pragma once

#include "client/ui/typography.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// A row of cells in a frame, on a plate of its own: a thin mark is lost in a worn picture.
void add_meter(Overlay& overlay, Rect area, int cells, float share, glm::vec4 colour);

// Against the right margin, at height `y`. A player with no battery has no gauge.
void add_battery(Overlay& overlay, const Entity& player, float y, const Style& style);

// From `y` down, if a tape is being rewound or the viewer could begin. Returns the y below it.
float add_rewinder(Overlay& overlay, const View& view, float y, const Style& style);

}  // namespace nightshift::ui
