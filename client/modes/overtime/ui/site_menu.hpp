// The menu before Overtime: the site, the difficulty, and whether to begin with the lesson.
#pragma once

#include <memory>

#include "client/ui/menu.hpp"

namespace nightshift::ui {

// Overtime's ModeUi::menu_before.
std::unique_ptr<Menu> site_menu_before(const Requests& asked, const Settings& settings,
                                       bool at_once);

}  // namespace nightshift::ui
