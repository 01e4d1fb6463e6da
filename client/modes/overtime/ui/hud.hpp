// Overtime's HUD: the tape HUD, with prompts, the lesson, the balls and the breath.
#pragma once

#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

std::unique_ptr<Hud> make_overtime_hud();

void add_overtime_keys(scene::Overlay& overlay, const Style& style, float y);

}  // namespace nightshift::ui
