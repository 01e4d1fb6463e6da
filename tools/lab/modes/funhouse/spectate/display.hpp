// What Funhouse adds for spectators.
#pragma once

#include "tools/lab/spectate/mode_display.hpp"

namespace nightshift::lab::spectate {

extern const ModeDisplay funhouse_display;

}  // namespace nightshift::lab::spectate
