#include "shared/text/toml_edit.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "shared/text/unicode.hpp"

namespace nightshift::inline text {
namespace {

// toml++ counts lines and characters from 1.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t at = 0;
  for (toml::source_index line = 1; line < position.line; ++line) at = text.find('\n', at) + 1;
  for (toml::source_index column = 1; column < position.column && at < text.size(); ++column)
    at += first_character(text.substr(at)).bytes;
  return at;
}

}  // namespace

void set_toml_value(std::string& text, std::string_view table, std::string_view key,
                    std::string_view value) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  const toml::table top = toml::parse(text);
  const toml::table* found = table.empty() ? &top : top.get_as<toml::table>(table);
  const std::string entry = fmt::format("{} = {}", key, value);
  if (found == nullptr) {
    text += fmt::format("\n[{}]\n{}\n", table, entry);
    return;
  }
  if (const toml::node* old = found->get(key)) {
    const std::size_t start = offset_of(text, old->source().begin);
    text.replace(start, offset_of(text, old->source().end) - start, value);
    return;
  }
  const std::size_t start = offset_of(text, found->source().begin);
  if (table.empty()) {
    text.insert(0, entry + "\n");
  } else if (found->is_inline()) {
    text.insert(start + 1, fmt::format(" {}{}", entry, found->empty() ? " " : ","));
  } else if (text[start] == '[') {
    text.insert(text.find('\n', start) + 1, entry + "\n");
  } else {
    // The table is made of dotted keys, and a heading would define it a second time.
    text.insert(offset_of(text, {found->source().begin.line, 1}),
                fmt::format("{}.{}\n", table, entry));
  }
}

}  // namespace nightshift::inline text
