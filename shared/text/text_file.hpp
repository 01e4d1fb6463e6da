// Reads the files that users name, up to a limit.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nightshift::inline text {

inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;

struct TextFile {
  std::string name;  // as errors should give it
  std::string text;  // UTF-8, with no byte order mark, and \n to end a line
};

// Throws BadInput if the file cannot be read or is longer than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

// Like read_file(), for text. UTF-16 and binary files are also refused.
TextFile read_text_file(const std::string& path, std::size_t max_bytes = max_text_file_bytes);

// Gives edited text the byte order mark and line endings of `old_bytes`, ready to be written back.
std::string encoded_like(std::string_view text, std::string_view old_bytes);

// The line that a byte is on, from 1.
std::size_t line_at(const TextFile& file, std::size_t offset);

}  // namespace nightshift::inline text
