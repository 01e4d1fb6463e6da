// Tells which of a script's reasons are the same, for the report and the spectators.
#pragma once

#include <string>
#include <string_view>

namespace nightshift::lab {

// "closing from 3.25 m" and "closing from 12 m" are one reason: "closing from # m".
std::string without_numbers(std::string_view why);

}  // namespace nightshift::lab
