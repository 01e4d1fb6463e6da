// The pieces and the sets that the build puts inside the programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/footage/piece.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::footage {

std::string_view built_in_bytes(std::string_view name);

const std::vector<std::string>& piece_names();
const std::vector<std::string>& set_names();

// The file of a piece or a set, by one of those names.
TextFile built_in_file(const std::string& name);

// Each piece is read once, when it is first asked for. Safe on any thread. Throws BadInput for an
// unknown name.
const Piece& built_in_piece(const std::string& name);

}  // namespace nightshift::footage
