// What a spectator, or someone playing a tape, sees over the picture.
#pragma once

#include <optional>
#include <string_view>

#include "client/ui/spectator_controls.hpp"
#include "client/ui/viewfinder.hpp"

namespace nightshift::ui {

// The watched player's screens, as a spectator sees them. None if the view has no such screen.
std::optional<scene::Overlay> draw_their_sheet(const Context& context, const Style& style);
std::optional<Page> their_ending(const Context& context, const Style& style,
                                 const EndingOffers& offers);

// With the first-person camera, the overlay includes the watched player's screens.
scene::Overlay draw_watching(const Context& context, const Viewfinder& viewfinder,
                             const SpectatorControls& spectator_controls, const Style& style,
                             std::string_view note);

}  // namespace nightshift::ui
