// The files of page/, which the build puts inside the program.
#pragma once

#include <string_view>

namespace nightshift::lab::spectate {

// By its name with no folder. Throws std::out_of_range if there is none.
std::string_view page_file(std::string_view name);

}  // namespace nightshift::lab::spectate
