// Overtime's HUD: the tape HUD, with prompts, the lesson, the balls and the breath.
#pragma once

#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

std::unique_ptr<Hud> make_overtime_hud();

KeyList overtime_keys(const Style& style);

}  // namespace nightshift::ui
