// Lays out each of the screens that the server can open.
#pragma once

#include "client/modes/night_watch/ui/material.hpp"

namespace nightshift::ui {

// Whether the view's screen is a sheet, built from the view's panels and offers. The other screens
// are client pages.
bool has_sheet(const View& view);
bool is_interview(const View& view);

Page lay_out(const View& view, const Style& style, const Progress* progress);

Page terminal_sheet(Material& material, const Style& style);
// An inspection or a conversation. The middle third stays clear for the crew member's face.
Page interview_sheet(Material& material, const Style& style);
// A question, something to read, a report, an ending, or a screen that this version does not know.
Page notice_sheet(Material& material, const Style& style);
Page sandbox_sheet(Material& material, const Style& style);

}  // namespace nightshift::ui
