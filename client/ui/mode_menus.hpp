// Which menu a mode needs before its game can begin.
#pragma once

#include <memory>

#include "client/ui/form_menu.hpp"

namespace nightshift::ui {

// Null unless a game is asked for with something still to choose: a campaign cannot begin until it
// is known whose it is, nor a maze until it has been picked. `at_once` has a campaign go on from
// its save without asking.
std::unique_ptr<FormMenu> menu_before(const Requests& asked, const Settings& settings,
                                      bool at_once);

}  // namespace nightshift::ui
