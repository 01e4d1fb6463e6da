// Implements `check`, which tells what kind of file a user has written and whether the game would
// accept it.
#pragma once

#include <cstdint>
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
  footage,
  script,
  inputs
};

// Ignores the case of `path`. `extension` is in lower case, with its dot.
bool has_extension(const std::string& path, std::string_view extension);

// The files with any of these extensions, at any depth, sorted by name. Hidden files and folders
// are skipped. Throws BadInput.
std::vector<std::string> files_under(const std::string& folder,
                                     std::initializer_list<std::string_view> extensions);

// Tells a file's kind by its extension, or else by its keys or its text. Throws BadInput if none of
// these tells.
FileKind kind_of(const TextFile& file, const std::string& path);

// Describes a valid file, as in "a level for" followed by the modes that can play it. Throws
// BadInput.
std::string check_file(const TextFile& file, const std::string& path, FileKind kind);

struct CheckOptions {
  std::vector<std::string> paths;  // files, and folders to search
  std::string picture;             // where to draw the level, which is then the only file
  bool strict = false;             // a warning makes a file bad
};

// Prints a line for each good file, and on standard error a line for each fault. A level is also
// surveyed. Returns whether all the files are good. Throws BadInput for a bad option.
bool check_files(const CheckOptions& options);

}  // namespace nightshift::lab
