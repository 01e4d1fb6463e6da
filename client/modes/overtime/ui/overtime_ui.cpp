#include "client/modes/overtime/ui/overtime_ui.hpp"

#include "client/modes/overtime/ui/hud.hpp"
#include "client/modes/overtime/ui/site_menu.hpp"
#include "shared/modes/overtime/kinds.hpp"

namespace nightshift::ui {

constexpr ModeUi overtime_ui{.menu_before = site_menu_before,
                             .make_hud = make_overtime_hud,
                             .is_armed = [](const View&) { return true; },
                             .keys = overtime_keys,
                             .death_panel = panel_kind::giveaway};

}  // namespace nightshift::ui
