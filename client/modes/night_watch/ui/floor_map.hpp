// The map: the player's floor with the way to go, and beside it the other floors, every errand and
// the pager's messages. The player can walk with it up.
#pragma once

#include "client/modes/night_watch/ui/guide.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// The guide's plan must have rooms. `covered` is as for the HUD.
scene::Overlay draw_floor_map(const View& view, const Entity& player, const Guide& guide,
                              const Style& style, float covered);

}  // namespace nightshift::ui
