// What Funhouse adds to the user interface.
#pragma once

#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

extern const ModeUi funhouse_ui;

}  // namespace nightshift::ui
