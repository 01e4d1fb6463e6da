// The campaign's three endings, and which of them the player has seen.
#pragma once

#include <array>
#include <string>

#include "client/ui/progress.hpp"
#include "shared/footage/catalogue.hpp"

namespace nightshift::ui {

inline constexpr auto ending_pieces =
    std::to_array<const char*>({"collected", "wrong_one", "uncollected"});

// Such as "ENDINGS SEEN: ??? · THE WRONG ONE · ???".
inline std::string endings_seen(const Progress& progress) {
  std::string line = "ENDINGS SEEN: ";
  for (const char* piece : ending_pieces) {
    if (piece != ending_pieces.front()) line += " · ";
    line += progress.endings.contains(piece) ? footage::built_in_piece(piece).label : "???";
  }
  return line;
}

}  // namespace nightshift::ui
