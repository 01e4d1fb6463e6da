// The camcorder-style indicators that every mode's HUD is built from.
#pragma once

#include <string>

#include "client/net/frame_state.hpp"
#include "client/ui/typography.hpp"

namespace nightshift::ui {

inline constexpr float hud_inset = margin + 4;  // from each side of the canvas to the HUD's text
inline constexpr float meter_edge = 2;

// The y of the middle of the HUD's first line.
float top_line(float scale);

// The blinking dot and its counter, at the top left. Returns the y of the next line's middle.
float add_rec(scene::Overlay& overlay, const client::FrameState& frame_state,
              const std::string& counter, float scale, const Style& style);

// Adds a row of cells in a frame. It has a dark backing plate, because thin marks get lost in the
// VHS noise.
void add_meter(scene::Overlay& overlay, Rect area, int cells, float share, glm::vec4 colour);

// Each is against the right margin, at height `y`. A player with no battery has no gauge.
void add_battery(scene::Overlay& overlay, const Entity& player, float y, const Style& style);
void add_bulb(scene::Overlay& overlay, bool loaded, float y, const Style& style);

}  // namespace nightshift::ui
