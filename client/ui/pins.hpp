// Draws the players' pins, and for a moment where each pinner stands. Both show through walls, and
// as an arrow at the edge when they are out of the picture.
#pragma once

#include "client/net/frame_state.hpp"
#include "client/scene/scene.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

// Whether add_pins() shows where this player stands, which makes a name tag needless.
bool is_located(EntityId player, const client::Chatter& chatter);

// Call this last: the words step aside from the text that the overlay already has. `subject` is the
// player whose eyes the camera is.
void add_pins(scene::Overlay& overlay, const Style& style, const client::FrameState& frame_state,
              const scene::Camera& camera, EntityId subject);

}  // namespace nightshift::ui
