#include "client/modes/overtime/ui/overtime_ui.hpp"

#include "client/modes/overtime/ui/hud.hpp"

namespace nightshift::ui {

constexpr ModeUi overtime_ui{.make_hud = make_overtime_hud,
                             .is_armed = [](const View&) { return true; },
                             .add_keys = add_overtime_keys};

}  // namespace nightshift::ui
