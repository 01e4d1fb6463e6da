// The list of the game's modes.
#pragma once

#include <array>

#include "server/modes/classic/mode.hpp"
#include "server/modes/funhouse/mode.hpp"
#include "server/modes/night_watch/mode.hpp"
#include "server/modes/overtime/mode.hpp"

namespace nightshift {

inline constexpr std::array all_modes{&classic, &overtime, &night_watch, &funhouse};

}  // namespace nightshift
