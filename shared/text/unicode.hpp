// UTF-8 text functions, built on utf8proc.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace nightshift::inline text {

struct Utf8Character {
  std::optional<char32_t> code;  // none for a byte that is not UTF-8
  std::size_t bytes = 1;
};

// `text` must not be empty.
Utf8Character first_character(std::string_view text);

// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(char32_t code);

// Whether the character can be shown on one line without reordering the text round it.
bool is_printable(char32_t code);

// Strips the spaces, line ends and invisible marks that copying and pasting leaves round a word.
std::string_view trimmed(std::string_view text);

// Systems differ in whether they type "é" as one character or two. These give Unicode's normal
// forms NFC and NFD, in which both spellings are equal. Text that is not UTF-8 is returned
// unchanged.
std::string composed(std::string_view text);
std::string decomposed(std::string_view text);

// What to tell an author who has this character outside a string or a comment.
std::string advice_on_character(const Utf8Character& character);

}  // namespace nightshift::inline text
