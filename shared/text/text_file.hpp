// Reads the files that users name, up to a limit.
#pragma once

#include <cstddef>
#include <string>

namespace nightshift {

inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;

struct TextFile {
  std::string name;  // as errors should give it
  std::string text;  // UTF-8, with no byte order mark, and \n to end a line
};

// Throws BadInput if the file cannot be read or is longer than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

// The same, for text; UTF-16 and binary files are refused too.
TextFile read_text_file(const std::string& path, std::size_t max_bytes = max_text_file_bytes);

// The line that a byte is on, from 1.
std::size_t line_at(const TextFile& file, std::size_t offset);

}  // namespace nightshift
