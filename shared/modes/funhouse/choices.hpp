// Checks what is chosen for a game of Funhouse, wherever it was written: in a request, a flag, the
// settings or a scenario.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::inline world {

// The first is the default.
std::vector<std::string> opponent_names();

// These throw BadInput, with a sentence that lists the choices.
void check_opponent(std::string_view name);
std::uint32_t parse_maze_size(std::string_view cells);

}  // namespace nightshift::inline world
