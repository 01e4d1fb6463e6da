#include "shared/text/text_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::inline text {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string with_unix_line_ends(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  // Read in pieces, because a pipe or a device has no size to ask for.
  std::array<char, 16384> piece{};
  while (stream.read(piece.data(), piece.size()) || stream.gcount() > 0) {
    const auto count = static_cast<std::size_t>(stream.gcount());
    if (bytes.size() + count > max_bytes) {
      throw BadInput(
          fmt::format("{}: the limit for this file is {} KiB", plain_text(path), max_bytes / 1024));
    }
    bytes.append(piece.data(), count);
  }
  if (!stream.eof()) {
    const char* cause = std::strerror(errno);
    throw BadInput(fmt::format("{}: cannot be read: {}", plain_text(path), cause));
  }
  return bytes;
}

TextFile read_text_file(const std::string& path, std::size_t max_bytes) {
  TextFile file{plain_text(path), read_file(path, max_bytes)};
  if (file.text.starts_with("\xFF\xFE") || file.text.starts_with("\xFE\xFF")) {
    throw BadInput(file.name, 1, "this file is UTF-16; save it as UTF-8");
  }
  if (file.text.starts_with(byte_order_mark)) file.text.erase(0, byte_order_mark.size());
  file.text = with_unix_line_ends(file.text);
  if (const std::size_t at = file.text.find('\0'); at != std::string::npos)
    throw BadInput(file.name, line_at(file, at), "this is not UTF-8 text: it has a zero byte");
  return file;
}

std::string encoded_like(std::string_view text, std::string_view old_bytes) {
  const bool windows_lines = old_bytes.find("\r\n") != std::string_view::npos;
  std::string bytes(old_bytes.starts_with(byte_order_mark) ? byte_order_mark : "");
  for (const char letter : text) {
    if (letter == '\n' && windows_lines) bytes += '\r';
    bytes += letter;
  }
  return bytes;
}

std::size_t line_at(const TextFile& file, std::size_t offset) {
  const std::string_view before = std::string_view(file.text).substr(0, offset);
  return 1 + static_cast<std::size_t>(std::ranges::count(before, '\n'));
}

}  // namespace nightshift::inline text
