// The list of the modes that the lab knows.
#pragma once

#include "tools/lab/modes/mode.hpp"

namespace nightshift::lab {

// The first is the default.
std::span<const LabMode* const> lab_modes();

// A mode that only a newer server knows is treated as the default one.
const LabMode& lab_mode(std::string_view name);

}  // namespace nightshift::lab
