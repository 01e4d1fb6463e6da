#include "shared/levels/plan/plan_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "shared/levels/known_words.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::levels::plan {
namespace {

constexpr float least_storey = 2.9F;

template <typename Entry, typename Key, typename Field>
bool has(const std::vector<Entry>& entries, const Key& key, Field field) {
  return std::ranges::find(entries, key, field) != entries.end();
}

std::size_t start_of_line(const TextFile& file, std::size_t line) {
  std::size_t offset = 0;
  while (--line > 0) offset = file.text.find('\n', offset) + 1;
  return offset;
}

void read_drawing(TomlTable& table, const TextFile& file, Drawing& drawing) {
  std::string text;
  if (!table.get("drawing", text)) return;
  // The drawing must be written so that each character's position in it matches its position in the
  // file.
  drawing.first_line = table.line("drawing") + 1;
  if (file.text.compare(start_of_line(file, drawing.first_line), text.size(), text) != 0) {
    table.fail("drawing", "a drawing goes between ''' marks, and starts on the line after them");
  }
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (drawing.rows.size() == max_drawing_side || end - start > max_drawing_side) {
      throw BadInput(file.name, drawing.first_line + drawing.rows.size(),
                     fmt::format("the limit is {0} rows of {0} characters", max_drawing_side));
    }
    drawing.rows.push_back(text.substr(start, end - start));
    start = end + 1;
  }
}

void read_floor(TomlTable& table, const TextFile& file, Plan& plan) {
  if (plan.floors.size() == max_floors) {
    table.fail("drawing", fmt::format("the limit is {} floors", max_floors));
  }
  Drawing drawing;
  table.require("drawing");
  table.get("y", drawing.y, -100, 100);
  read_drawing(table, file, drawing);
  if (!plan.floors.empty() && drawing.y < plan.floors.back().y + least_storey) {
    table.fail("y", fmt::format("floors are listed from the bottom up, each with a 'y' at least {} "
                                "above the last",
                                least_storey));
  }
  plan.floors.push_back(std::move(drawing));
}

char read_glyph(TomlTable& table, const Plan& plan) {
  std::string text;
  table.require("glyph");
  if (!table.get("glyph", text)) return 0;
  if (text.size() != 1 || text[0] < ' ' || text[0] > '~') {
    table.fail("glyph", "'glyph' must be one ASCII character");
  }
  const char c = text[0];
  if (c == glyph::outside || c == glyph::wall || c == glyph::floor || c == glyph::drop ||
      glyph::slopes.find(c) != std::string_view::npos || glyph::spells_key(c) ||
      has(plan.openings, c, &OpeningKind::glyph) || has(plan.symbols, c, &Symbol::glyph)) {
    table.fail("glyph", fmt::format("'{}' already has a meaning", c));
  }
  return c;
}

OpeningKind read_opening(TomlTable& table, const Plan& plan) {
  OpeningKind opening{.glyph = read_glyph(table, plan)};
  read_level_text(table, "block", opening.block);
  if (!opening.block.empty()) check_block_kind(table, "block", opening.block);
  if (table.get("door", opening.door) && opening.door) table.require("block");
  table.get("sill", opening.sill, 0, 2);
  table.get("top", opening.top, 2.3F, 20);
  table.get("extra", opening.extra, 0, 2);
  return opening;
}

Symbol read_symbol(TomlTable& table, const Reading& reading, const Plan& plan) {
  Symbol symbol{.glyph = read_glyph(table, plan)};
  table.use_text("on", [&](const std::string& word) {
    const std::vector<std::string> anchors{"floor", "wall", "corner"};
    const auto found = std::ranges::find(anchors, word);
    if (found == anchors.end()) throw BadInput(unknown_word("place", word, anchors));
    symbol.anchor = static_cast<Symbol::Anchor>(found - anchors.begin());
  });
  read_level_parts(table, reading, symbol.parts.level, &symbol.parts.marker_lines);
  return symbol;
}

std::size_t style_named(const Plan& plan, const std::string& name) {
  const auto found = std::ranges::find(plan.styles, name, &Style::name);
  if (found != plan.styles.end()) return static_cast<std::size_t>(found - plan.styles.begin());
  std::vector<std::string> names;
  names.reserve(plan.styles.size());
  for (const Style& style : plan.styles) names.push_back(style.name);
  throw BadInput(unknown_word("style", name, names));
}

Style read_style(TomlTable& table, const Reading& reading, const Plan& plan) {
  if (plan.styles.size() > max_rooms) {
    table.fail("name", fmt::format("the limit is {} styles", max_rooms));
  }
  Style style;
  table.use_text("like",
                 [&](const std::string& name) { style = plan.styles[style_named(plan, name)]; });
  table.require("name");
  if (table.get("name", style.name) && has(plan.styles, style.name, &Style::name)) {
    table.fail("name", "another style has this name");
  }
  const auto gives = [&](std::string_view key) {
    return table.type_of(key) != TomlTable::Type::absent;
  };
  for (const auto& [key, covering] :
       {std::pair{"wall", &style.wall}, {"floor", &style.floor}, {"ceiling", &style.ceiling}}) {
    read_level_text(table, key, *covering);
    if (gives(key)) check_covering(table, key, *covering);
  }
  table.get("height", style.height, 2.6F, 20);
  read_level_text(table, "lamp", style.lamp.kind);
  if (gives("lamp")) check_lamp_kind(table, "lamp", style.lamp.kind);
  if (std::array<float, 3> colour{}; table.get("colour", colour, 0, 100)) {
    style.lamp.colour = {colour[0], colour[1], colour[2]};
  }
  table.get("flicker", style.lamp.flicker, 0, 1);
  if (table.get("lamp_gap", style.lamp_gap, 0, 100) && style.lamp_gap > 0 && style.lamp_gap < 2) {
    table.fail("lamp_gap", "'lamp_gap' must be 0, for no lamps, or at least 2");
  }
  table.get("wall_gap", style.wall_gap, 1, 100);
  table.get("floor_gap", style.floor_gap, 2, 100);
  for (const auto& [key, list] : {std::pair{"on_walls", &style.on_walls},
                                  {"on_floor", &style.on_floor},
                                  {"overhead", &style.overhead}}) {
    constexpr std::size_t most = 64;
    if (gives(key)) list->clear();
    read_decor_list(table, reading, key, *list);
    if (list->size() > most) table.fail(key, fmt::format("the limit is {} in '{}'", most, key));
  }
  return style;
}

RoomEntry read_room(TomlTable& table, const Reading& reading, const Plan& plan) {
  if (plan.rooms.size() == max_rooms) {
    table.fail("key", fmt::format("the limit is {} rooms", max_rooms));
  }
  RoomEntry room{.line = table.line()};
  for (const char* key : {"key", "name", "kind"}) table.require(key);
  read_level_text(table, "key", room.key);
  read_level_text(table, "name", room.name);
  read_level_text(table, "kind", room.kind);
  std::vector<std::string_view> styles;
  styles.reserve(plan.styles.size());
  for (const Style& style : plan.styles) styles.emplace_back(style.name);
  check_room_kind(table, room.kind, styles);
  read_level_text(table, "signpost", room.signpost);
  if (has(plan.styles, room.kind, &Style::name)) room.style = style_named(plan, room.kind);
  table.use_text("style", [&](const std::string& name) { room.style = style_named(plan, name); });
  read_level_parts(table, reading, room.parts.level, &room.parts.marker_lines);
  table.check_keys();
  if (room.key.empty() || !std::ranges::all_of(room.key, glyph::spells_key)) {
    table.fail("key", "a room's key is made of capitals and digits");
  }
  if (has(plan.rooms, room.key, &RoomEntry::key)) table.fail("key", "another room has this key");
  if (has(plan.rooms, room.name, &RoomEntry::name)) {
    table.fail("name", "another room has this name");
  }
  return room;
}

}  // namespace

void fail_at(const Plan& plan, std::size_t floor, Cell cell, std::string_view cause) {
  const int row = std::max(cell.y, 0);
  throw BadInput(plan.file, plan.floors[floor].first_line + static_cast<std::size_t>(row),
                 fmt::format("column {}: {}", std::max(cell.x, 0) + 1, cause));
}

Plan read_plan(TomlTable& top, const TextFile& file, const Reading& reading) {
  Plan plan{.file = file.name, .styles = {Style{.name = "plain"}}};
  if (std::int64_t seed = 0; top.get("seed", seed, 0, std::numeric_limits<std::int64_t>::max())) {
    plan.seed = static_cast<std::uint64_t>(seed);
  }
  top.require("floor");
  top.require("room");
  top.tables("floor", [&](TomlTable& table) { read_floor(table, file, plan); });
  top.tables("opening",
             [&](TomlTable& table) { plan.openings.push_back(read_opening(table, plan)); });
  top.tables("symbol",
             [&](TomlTable& table) { plan.symbols.push_back(read_symbol(table, reading, plan)); });
  top.tables("style",
             [&](TomlTable& table) { plan.styles.push_back(read_style(table, reading, plan)); });
  top.tables("room",
             [&](TomlTable& table) { plan.rooms.push_back(read_room(table, reading, plan)); });
  if (plan.rooms.empty() && top.type_of("room") != TomlTable::Type::absent) {
    top.fail("room", "a floor plan needs a room");
  }
  return plan;
}

}  // namespace nightshift::levels::plan
