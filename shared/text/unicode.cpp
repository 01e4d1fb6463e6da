#include "shared/text/unicode.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace nightshift::inline text {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

bool is_blank(char32_t code) {
  const utf8proc_property_t& properties = properties_of(code);
  const int direction = properties.bidi_class;
  const bool invisible = code == U'\uFEFF' || code == U'\u200B';
  return invisible || properties.category == UTF8PROC_CATEGORY_ZS ||
         direction == UTF8PROC_BIDI_CLASS_WS || direction == UTF8PROC_BIDI_CLASS_B ||
         direction == UTF8PROC_BIDI_CLASS_S;
}

std::string normalised(std::string_view text, utf8proc_option_t form) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, form);
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

Utf8Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  if (size < 1) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

std::u32string decode_utf8(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    const Utf8Character character = first_character(text);
    codes += character.code.value_or(U'\uFFFD');
    text.remove_prefix(character.bytes);
  }
  return codes;
}

std::string encode_utf8(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.data(), bytes.data() + size};
}

bool is_printable(char32_t code) {
  const auto within = [&](char32_t low, char32_t high) { return code >= low && code <= high; };
  const bool breaks_or_reorders_lines = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  const bool forbidden_in_xml = within(0xFFFE, 0xFFFF);
  return properties_of(code).category != UTF8PROC_CATEGORY_CC && !breaks_or_reorders_lines &&
         !forbidden_in_xml;
}

std::string_view trimmed(std::string_view text) {
  std::size_t start = text.size();
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, bytes] = first_character(text.substr(at));
    if (!code || !is_blank(*code)) {
      start = std::min(start, at);
      end = at + bytes;
    }
    at += bytes;
  }
  return text.substr(0, end).substr(std::min(start, end));
}

std::string composed(std::string_view text) { return normalised(text, UTF8PROC_COMPOSE); }
std::string decomposed(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE); }

std::string advice_on_character(const Utf8Character& character) {
  if (!character.code) return "this file is not UTF-8; save it as UTF-8";
  const char32_t code = *character.code;
  const auto number = static_cast<std::uint32_t>(code);
  const int category = properties_of(code).category;
  if (code == U'\u00A0') return "that is a no-break space; type an ordinary one";
  if (is_blank(code) || !is_printable(code) || category == UTF8PROC_CATEGORY_CF)
    return fmt::format("that is the invisible character U+{:04X}; delete it", number);
  const std::string shown = encode_utf8(code);
  if (category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF)
    return fmt::format("{} is a curly quote; text goes in straight quotes", shown);
  if (category == UTF8PROC_CATEGORY_PD || code == U'\u2212')
    return fmt::format("{} is a typographic dash; type a hyphen", shown);
  return fmt::format("{} (U+{:04X}) can stand only in quotes or in a comment", shown, number);
}

}  // namespace nightshift::inline text
