// The list of the game's modes.
#pragma once

#include <array>

#include "server/modes/classic.hpp"

namespace nightshift {

inline constexpr std::array all_modes{&classic};

}  // namespace nightshift
