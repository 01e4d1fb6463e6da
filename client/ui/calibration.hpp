// The calibration picture for setting the brightness.
#pragma once

#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Three grinning faces on black, as the game would show three dark greys at this brightness.
void add_calibration(scene::Overlay& overlay, Rect area, float brightness);

}  // namespace nightshift::ui
