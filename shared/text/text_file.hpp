// Reads the text files that users write.
#pragma once

#include <cstddef>
#include <string>

namespace nightshift {

inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;

struct TextFile {
  std::string name;  // as errors should give it
  std::string text;  // UTF-8, with no byte order mark
};

// Throws BadInput if the file cannot be read, is not UTF-8 text or is longer than `max_bytes`.
TextFile read_text_file(const std::string& path, std::size_t max_bytes = max_text_file_bytes);

}  // namespace nightshift
