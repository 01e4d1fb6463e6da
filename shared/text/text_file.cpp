#include "shared/text/text_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

TextFile read_text_file(const std::string& path, std::size_t max_bytes) {
  TextFile file{.name = plain_text(path)};
  std::ifstream stream(path, std::ios::binary);
  // Read in pieces, because a pipe or a device has no size to ask for.
  std::array<char, 16384> piece{};
  while (stream.read(piece.data(), piece.size()) || stream.gcount() > 0) {
    file.text.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
    if (file.text.size() > max_bytes) {
      throw BadInput(
          fmt::format("{}: the limit for this file is {} KiB", file.name, max_bytes / 1024));
    }
  }
  if (!stream.eof()) {
    throw BadInput(fmt::format("{}: cannot be read: {}", file.name, std::strerror(errno)));
  }
  if (file.text.starts_with("\xFF\xFE") || file.text.starts_with("\xFE\xFF")) {
    throw BadInput(file.name, 1, "this file is UTF-16; save it as UTF-8");
  }
  if (file.text.starts_with("\xEF\xBB\xBF")) file.text.erase(0, 3);
  return file;
}

}  // namespace nightshift
