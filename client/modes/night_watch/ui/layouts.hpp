// Where everything goes on each of the screens that a server can open.
#pragma once

#include "client/modes/night_watch/ui/material.hpp"

namespace nightshift::ui {

// Whether the view's screen is made of its panels and offers. The client has pages for the others.
bool has_sheet(const View& view);
bool is_interview(const View& view);

// One who only watches gets the same sheet without the buttons that are the client's own.
Sheet lay_out(const View& view, const Style& style, bool operable);

Sheet terminal_sheet(Material& material, const Style& style);
// An inspection, or a conversation. The middle third is left to the other's face.
Sheet interview_sheet(Material& material, const Style& style);
// A question, something to read, a report, an ending, or a screen that this version does not know.
Sheet notice_sheet(Material& material, const Style& style);
Sheet sandbox_sheet(Material& material, const Style& style);

}  // namespace nightshift::ui
