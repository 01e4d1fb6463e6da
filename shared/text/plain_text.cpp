#include "shared/text/plain_text.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "shared/text/unicode.hpp"

namespace nightshift::inline text {

std::string plain_text(std::string_view text, std::size_t max_bytes) {
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    const std::string_view shown = code && is_printable(*code) ? text.substr(0, bytes) : "?";
    if (plain.size() + shown.size() > max_bytes) break;
    plain += shown;
    text.remove_prefix(bytes);
  }
  return plain;
}

bool is_plain(std::string_view text, std::size_t max_bytes) {
  // No character takes more than three times its bytes when it is decomposed.
  if (text.size() > 3 * max_bytes || plain_text(text, text.size()) != text) return false;
  return text.size() <= max_bytes || composed(text).size() <= max_bytes;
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
  // A close match is enough for a typo. A distant match alone would mislead, so list the choices
  // too.
  if (3 * edit_distance(shown, *nearest) <= shown.size() || known.size() == 1) return message;
  message += " The choices are";
  for (const std::string& other : known)
    message += " " + other + (&other == &known.back() ? "" : ",");
  return message;
}

}  // namespace nightshift::inline text
