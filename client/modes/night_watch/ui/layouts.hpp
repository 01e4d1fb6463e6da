// Lays out each of the screens that the server can open.
#pragma once

#include "client/modes/night_watch/ui/material.hpp"

namespace nightshift::ui {

// Whether the view's screen is a sheet, built from the view's panels and offers. The other screens
// are client pages.
bool has_sheet(const View& view);
bool is_interview(const View& view);

// With `operable` false, as for a spectator, the sheet omits the buttons that the client adds.
Sheet lay_out(const View& view, const Style& style, bool operable);

Sheet terminal_sheet(Material& material, const Style& style);
// An inspection or a conversation. The middle third stays clear for the crew member's face.
Sheet interview_sheet(Material& material, const Style& style);
// A question, something to read, a report, an ending, or a screen that this version does not know.
Sheet notice_sheet(Material& material, const Style& style);
Sheet sandbox_sheet(Material& material, const Style& style);

}  // namespace nightshift::ui
