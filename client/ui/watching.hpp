// What a spectator, or someone playing a tape, sees over the picture.
#pragma once

#include <string_view>

#include "client/ui/remote.hpp"
#include "client/ui/viewfinder.hpp"

namespace nightshift::ui {

// Through a player's eyes it has their screens too.
Overlay draw_watching(const Situation& situation, const Viewfinder& viewfinder,
                      const Remote& remote, const Style& style, std::string_view note);

}  // namespace nightshift::ui
