#include "tools/lab/spectate/terminal/grid.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cwchar>

namespace nightshift::lab::spectate {
namespace {

// The display's glyphs are one column wide, even in a locale that lacks them and reports no width.
int columns_of(wchar_t glyph) { return std::max(wcwidth(glyph), 1); }

}  // namespace

std::wstring widen(std::string_view text) {
  const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) >> 6U) == 2; };
  std::wstring wide;
  while (!text.empty()) {
    std::size_t bytes = 1;
    while (bytes < text.size() && continues(text[bytes])) ++bytes;
    const std::string character(text.substr(0, bytes));
    wchar_t glyph = 0;
    std::mbstate_t state{};
    if (std::mbrtowc(&glyph, character.c_str(), bytes, &state) != bytes || wcwidth(glyph) < 0)
      glyph = L'?';
    if (wcwidth(glyph) > 0) wide += glyph;
    text.remove_prefix(bytes);
  }
  return wide;
}

int width_of(std::wstring_view text) {
  int width = 0;
  for (const wchar_t glyph : text) width += columns_of(glyph);
  return width;
}

wchar_t ascii_for(wchar_t glyph) {
  constexpr std::wstring_view drawn = L"█▒·•×↑↖←↙↓↘→↗─━│…■●≡░║◆◦";
  constexpr std::wstring_view ascii = L"#=.*x^\\</v\\>/-=|~#OH%H$\"";
  static_assert(drawn.size() == ascii.size());
  const std::size_t found = drawn.find(glyph);
  return found == std::wstring_view::npos ? glyph : ascii[found];
}

Grid::Grid(int width, int height)
    : width_(width),
      height_(height),
      cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

void Grid::write(Rect& room, std::wstring_view text, Ink ink) {
  if (room.height <= 0 || room.width <= 0) return;
  const auto put = [&](wchar_t glyph) {
    at(room.left++, room.top) = {glyph, ink};
    --room.width;
  };
  const bool cut = width_of(text) > room.width;
  for (const wchar_t glyph : text) {
    if (cut && columns_of(glyph) >= room.width) break;
    put(glyph);
    if (columns_of(glyph) > 1) put(0);
  }
  if (cut) put(L'…');
}

std::string Grid::as_text() const {
  std::string text;
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      const wchar_t glyph = ascii_for(at(column, row).glyph);
      if (glyph == 0) continue;
      std::array<char, MB_LEN_MAX> bytes{};
      std::mbstate_t state{};
      const std::size_t size = std::wcrtomb(bytes.data(), glyph, &state);
      text += size <= bytes.size() ? std::string_view(bytes.data(), size) : "?";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::size_t Grid::index(int column, int row) const {
  assert(column >= 0 && column < width_ && row >= 0 && row < height_);
  return static_cast<std::size_t>(row) * static_cast<std::size_t>(width_) +
         static_cast<std::size_t>(column);
}

}  // namespace nightshift::lab::spectate
