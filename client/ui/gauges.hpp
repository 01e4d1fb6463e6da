// The HUD's two meters: the flashlight's battery, and a tape that is being rewound.
#pragma once

#include "client/ui/typography.hpp"
#include "shared/world/view.hpp"

namespace nightshift::ui {

// Against the right margin, at height `y`. A player with no battery has no gauge.
void add_battery(Overlay& overlay, const Entity& player, float y, const Style& style);

// From `y` down, if a tape is being rewound or the viewer could begin. Returns the y below it.
float add_rewinder(Overlay& overlay, const View& view, float y, const Style& style);

}  // namespace nightshift::ui
