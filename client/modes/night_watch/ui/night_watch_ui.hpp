// What Night Watch adds to the user interface.
#pragma once

#include "client/ui/mode_ui.hpp"

namespace nightshift::ui {

extern const ModeUi night_watch_ui;

}  // namespace nightshift::ui
