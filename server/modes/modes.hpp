// The list of the game's modes.
#pragma once

#include <array>

#include "server/modes/classic.hpp"
#include "server/modes/funhouse.hpp"
#include "server/modes/night_watch.hpp"
#include "server/modes/overtime.hpp"

namespace nightshift {

inline constexpr std::array all_modes{&classic, &overtime, &night_watch, &funhouse};

}  // namespace nightshift
