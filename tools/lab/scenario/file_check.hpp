// `check`: tells what kind of file a user has written, and whether the game would accept it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "shared/text/text_file.hpp"

namespace nightshift::lab {

enum class FileKind : std::uint8_t {
  scenario,
  level,
  tuning,
  server_settings,
  game_settings,
  script,
  inputs
};

// In either case of letters. `extension` is in lower case, with its dot.
bool has_extension(const std::string& path, std::string_view extension);

// Those with any of these extensions, at any depth and in order of name. Hidden files and folders
// are passed over. Throws BadInput.
std::vector<std::string> files_under(const std::string& folder,
                                     std::initializer_list<std::string_view> extensions);

// By its extension, or else by its keys. Throws BadInput if it has none that can be read.
FileKind kind_of(const TextFile& file, const std::string& path);

// Says what a sound file is, as in "a level for" and the modes that can play it. Throws BadInput.
std::string check_file(const TextFile& file, const std::string& path, FileKind kind);

// Prints a line for each file, and for each in a folder: on standard error for a bad one. Returns
// whether all are sound.
bool check_files(std::span<const std::string> paths);

}  // namespace nightshift::lab
