// A grid of characters, to be written to a terminal or to a log.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nightshift::lab::spectate {

enum class Ink : std::uint8_t {
  faint,
  text,
  bright,
  player,
  grinny,
  tape,
  good,
  mind,
  wall,
  gaze,
  door,
  script
};
enum class Paper : std::uint8_t { none, floor, raised, zone, gaze, near_gaze, beam, lamp };

struct Cell {
  wchar_t glyph = L' ';  // 0 in the second column of a wide character
  Ink ink = Ink::text;
  Paper paper = Paper::none;
  bool badge = false;  // ink and paper change places
};

struct Rect {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

// Reads UTF-8. Each character that the locale cannot show becomes '?'.
std::wstring widen(std::string_view text);
int width_of(std::wstring_view text);

// The nearest thing in ASCII to one of the glyphs that the screen is drawn with.
wchar_t ascii_for(wchar_t glyph);

class Grid {
 public:
  Grid(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  Cell& at(int column, int row) { return cells_[index(column, row)]; }
  const Cell& at(int column, int row) const { return cells_[index(column, row)]; }

  // Writes on the top row of `room`, with an ellipsis if that is too narrow, and takes what it has
  // used from the left of `room`.
  void write(Rect& room, std::wstring_view text, Ink ink);

  // With glyphs in ASCII, and no spaces at the ends of lines.
  std::string as_text() const;

 private:
  std::size_t index(int column, int row) const;

  int width_;
  int height_;
  std::vector<Cell> cells_;
};

}  // namespace nightshift::lab::spectate
