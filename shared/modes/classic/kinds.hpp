// What the server and its clients both know of Classic.
#pragma once

#include "shared/world/shifts.hpp"

namespace nightshift::inline world {

inline constexpr std::uint32_t classic_shifts = 6;

}  // namespace nightshift::inline world
