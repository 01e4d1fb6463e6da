// The traces, replays and reports that the lab writes: their names, and their last step.
#pragma once

#include "shared/text/file_guard.hpp"
#include "shared/text/output_file.hpp"
#include "tools/lab/game_options.hpp"

namespace nightshift::lab {

inline constexpr std::string_view seed_placeholder = "{seed}";

std::string path_for_seed(std::string pattern, std::uint64_t seed);

// Tells the guard of all that these games read and write. Throws BadInput.
void guard_game_files(FileGuard& guard, const GameOptions& game);

// Commits a file. One that holds less than was asked for, as after Ctrl-C, does not replace an
// older one: it goes beside it, and standard error says where.
void finish_file(OutputFile& file, bool is_all);

}  // namespace nightshift::lab
