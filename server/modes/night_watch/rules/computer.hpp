// The office computer: mail, the crew list, the shop, the cameras and the suspects.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"
#include "server/modes/night_watch/rules/screens.hpp"

namespace nightshift::night_watch {

extern const Use computer_use;
extern const ScreenRules computer_screen;

}  // namespace nightshift::night_watch
