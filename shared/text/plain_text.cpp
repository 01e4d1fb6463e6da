#include "shared/text/plain_text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <numeric>
#include <utility>

namespace nightshift {
namespace {

struct Character {
  std::size_t bytes;
  bool printable;
};

bool is_printable(char32_t code) {
  const auto within = [&](char32_t low, char32_t high) { return code >= low && code <= high; };
  const bool control = code < 0x20 || within(0x7F, 0x9F);
  const bool breaks_or_reorders_lines = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  const bool no_character = within(0xD800, 0xDFFF) || within(0xFFFE, 0xFFFF) || code > 0x10FFFF;
  return !control && !breaks_or_reorders_lines && !no_character;
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {1, is_printable(lead)};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {1, false};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    const auto bits = static_cast<unsigned char>(byte);
    if ((bits & 0xC0U) != 0x80U) return {1, false};
    code = (code << 6U) | (bits & 0x3FU);
  }
  constexpr std::array<char32_t, 5> smallest_code{0, 0, 0x80, 0x800, 0x10000};
  return {bytes, code >= smallest_code[bytes] && is_printable(code)};
}

}  // namespace

std::string plain_text(std::string_view text, std::size_t max_bytes) {
  std::string plain;
  while (!text.empty()) {
    const Character character = first_character(text);
    const std::string_view shown = character.printable ? text.substr(0, character.bytes) : "?";
    if (plain.size() + shown.size() > max_bytes) break;
    plain += shown;
    text.remove_prefix(character.bytes);
  }
  return plain;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replace = diagonal + (lower(letter) == lower(b[i - 1]) ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replace, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string unknown_word(std::string_view what, std::string_view word,
                         const std::vector<std::string>& known) {
  const std::string shown = plain_text(word, 64);
  std::string message = "unknown " + std::string(what) + " '" + shown + "'";
  const auto nearest = std::ranges::min_element(
      known, {}, [&](const std::string& other) { return edit_distance(shown, other); });
  if (nearest == known.end()) return message;
  message += "; did you mean '" + *nearest + "'?";
  // A slip of the fingers needs no more; but a distant guess alone would mislead.
  if (3 * edit_distance(shown, *nearest) <= shown.size() || known.size() == 1) return message;
  message += " The choices are";
  for (const std::string& other : known)
    message += " " + other + (&other == &known.back() ? "" : ",");
  return message;
}

}  // namespace nightshift
