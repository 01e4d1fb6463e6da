// A floor plan as its file gives it: a drawing of each floor, and what the characters stand for.
#pragma once

#include <glm/ext/vector_int2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/level.hpp"

namespace nightshift::levels::plan {

// The position of a character in a drawing, as column and row. The cell's centre is that many
// metres east and south.
using Cell = glm::ivec2;

inline constexpr int max_drawing_side = 160;
inline constexpr std::size_t max_floors = 8;

// The characters that mean the same in every plan. Capitals and digits spell the rooms' keys.
namespace glyph {
inline constexpr char outside = ' ';
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char drop = '~';                   // open to the room below
inline constexpr std::string_view slopes = "^v<>";  // each points uphill

constexpr bool spells_key(char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); }
}  // namespace glyph

struct Drawing {
  float y = 0;
  std::vector<std::string> rows;
  std::size_t first_line = 0;

  char at(Cell cell) const {
    const auto row = static_cast<std::size_t>(cell.y);
    const auto column = static_cast<std::size_t>(cell.x);
    return row < rows.size() && column < rows[row].size() ? rows[row][column] : glyph::outside;
  }
};

// Parts that are placed together, in local coordinates.
struct Parts {
  Level level;
  std::vector<std::size_t> marker_lines;
};

// What a character in a wall stands for.
struct OpeningKind {
  char glyph = 0;
  std::string block;  // the kind of block that fills the opening; empty for an archway
  bool door = false;
  float sill = 0;  // height above the floor; over 0, the opening is a window
  float top = 2.45F;
  float extra = 0.4F;  // the opening is this much wider than its characters
};

// What a character in a room stands for.
struct Symbol {
  enum class Anchor : std::uint8_t { floor, wall, corner };

  char glyph = 0;
  Anchor anchor = Anchor::floor;
  Parts parts;
};

// How rooms of one sort are finished, lit and dressed.
struct Style {
  std::string name;
  std::string wall;
  std::string floor;
  std::string ceiling;
  float height = 3;
  Lamp lamp{.kind = "fluorescent"};
  float lamp_gap = 6;  // 0 for no lamps
  float wall_gap = 3;  // metres of wall for each item hung on it
  float floor_gap = 4;
  std::vector<Block> on_walls;
  std::vector<Block> on_floor;
  std::vector<Block> overhead;
};

struct RoomEntry {
  std::string key;
  std::string name;
  std::string kind;
  std::string signpost;  // the room's name on signs in other rooms; empty if no sign points to it
  std::size_t style = 0;
  Parts parts;
  std::size_t line = 0;
};

struct Plan {
  std::string file;
  std::uint64_t seed = 0;
  std::vector<Drawing> floors;  // from the bottom up
  std::vector<OpeningKind> openings;
  std::vector<Symbol> symbols;
  std::vector<Style> styles;  // the first is for rooms that have none
  std::vector<RoomEntry> rooms;
};

// Throws BadInput, with the cell's line and column in the file.
[[noreturn]] void fail_at(const Plan& plan, std::size_t floor, Cell cell, std::string_view cause);

}  // namespace nightshift::levels::plan
