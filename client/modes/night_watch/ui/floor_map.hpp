// Night Watch's map: the player's floor and route, and beside it the other floors, every errand and
// the pager's messages. The player can walk while the map is open.
#pragma once

#include "client/modes/night_watch/ui/guide.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// The guide's plan must have rooms. `covered` is as for the HUD.
scene::Overlay draw_floor_map(const View& view, const Entity& player, const Guide& guide,
                              const Style& style, float covered);

}  // namespace nightshift::ui
