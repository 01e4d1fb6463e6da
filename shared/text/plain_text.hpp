// Makes users' text safe to show, and suggests what a misspelt word meant.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::inline text {

// Valid UTF-8 on one line: each control character and each stray byte becomes '?'. Text longer
// than `max_bytes` is cut between characters.
std::string plain_text(std::string_view text, std::size_t max_bytes = 1024);

// Whether the text is printable and within `max_bytes`, whether its accents are composed or
// decomposed.
bool is_plain(std::string_view text, std::size_t max_bytes);

// How many letters must be added, dropped or changed to turn one word into the other, ignoring
// case.
std::size_t edit_distance(std::string_view a, std::string_view b);

// "unknown WHAT 'WORD'; did you mean 'NEAREST'?", and then all the choices if none is close.
std::string unknown_word(std::string_view what, std::string_view word,
                         const std::vector<std::string>& known);

}  // namespace nightshift::inline text
