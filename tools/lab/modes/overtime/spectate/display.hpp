// How Overtime is shown to a spectator.
#pragma once

#include "tools/lab/spectate/mode_display.hpp"

namespace nightshift::lab::spectate {

extern const ModeDisplay overtime_display;

}  // namespace nightshift::lab::spectate
