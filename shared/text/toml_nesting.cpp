#include "shared/text/toml_nesting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/text/bad_input.hpp"

namespace nightshift::inline text {
namespace {

// The length of the string that `text` starts with.
std::size_t string_length(std::string_view text) {
  const char quote = text[0];
  const std::string triple(3, quote);
  const std::string_view fence = text.substr(0, text.starts_with(triple) ? 3 : 1);
  std::size_t at = fence.size();
  while (at < text.size() && !text.substr(at).starts_with(fence))
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  // A multi-line string may end in extra quotes, just before its closing delimiter.
  return std::min(fence == triple ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

// The length of the string, comment or single other character that `text` starts with.
std::size_t token_length(std::string_view text) {
  if (text[0] == '"' || text[0] == '\'') return string_length(text);
  return text[0] == '#' ? std::min(text.find('\n'), text.size()) : 1;
}

}  // namespace

// toml++ puts no limit on dotted keys, and frees its tables recursively. This scan can misread only
// invalid TOML, and toml++ stops at that same place.
void check_toml_nesting(const TextFile& file) {
  const std::string_view text = file.text;
  int brackets = 0;
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); at += token_length(text.substr(at))) {
    const char letter = text[at];
    if (letter == '[' || letter == '{') ++brackets;
    if (letter == ']' || letter == '}') --brackets;
    if (letter == '.') ++parts;
    if (letter == '=' || letter == ',' || letter == '\n') parts = 1;
    if (std::max(brackets, parts) <= max_toml_nesting) continue;
    throw BadInput(file.name, line_at(file, at),
                   fmt::format("the limit for nesting is {} levels", max_toml_nesting));
  }
}

}  // namespace nightshift::inline text
