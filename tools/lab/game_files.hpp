// Names and commits the traces, replays and reports that the lab writes.
#pragma once

#include "shared/text/file_guard.hpp"
#include "shared/text/output_file.hpp"
#include "tools/lab/game_options.hpp"

namespace nightshift::lab {

inline constexpr std::string_view seed_placeholder = "{seed}";

std::string path_for_seed(std::string pattern, std::uint64_t seed);

// Registers with the guard every file that these games read or write. Throws BadInput.
void guard_game_files(FileGuard& guard, const GameOptions& game);

// Commits a file. An incomplete file, as after Ctrl-C, does not replace an older file: it is saved
// beside the older file, and standard error says where.
void finish_file(OutputFile& file, bool is_all);

}  // namespace nightshift::lab
