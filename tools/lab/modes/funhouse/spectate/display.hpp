// What Funhouse adds for spectators.
#pragma once

#include "tools/lab/spectate/mode_display.hpp"

namespace nightshift::watch {

extern const ModeDisplay funhouse_display;

}  // namespace nightshift::watch
