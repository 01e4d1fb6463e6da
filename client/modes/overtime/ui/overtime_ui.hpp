// Overtime's part of the user interface.
#pragma once

#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

extern const ModeUi overtime_ui;

}  // namespace nightshift::ui
