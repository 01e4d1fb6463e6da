// What a spectator, or someone playing a tape, sees over the picture.
#pragma once

#include <optional>
#include <string_view>

#include "client/ui/spectator_controls.hpp"
#include "client/ui/viewfinder.hpp"

namespace nightshift::ui {

// The player's own screens, as one who cannot work them sees them. None if the view has no such.
std::optional<scene::Overlay> draw_their_sheet(const Context& context, const Style& style);
std::optional<Page> their_ending(const Context& context, const Style& style, EndingOffers offers);

// Through a player's eyes it has their screens too.
scene::Overlay draw_watching(const Context& context, const Viewfinder& viewfinder,
                             const SpectatorControls& remote, const Style& style,
                             std::string_view note);

}  // namespace nightshift::ui
