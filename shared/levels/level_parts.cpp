#include "shared/levels/level_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "shared/levels/known_words.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::levels {
namespace {

constexpr int max_shift = 99;

void read_vector(TomlTable& table, std::string_view key, glm::vec3& vector, float low, float high) {
  std::array<float, 3> numbers{};
  if (table.get(key, numbers, low, high)) vector = {numbers[0], numbers[1], numbers[2]};
}

void read_yaw(TomlTable& table, float& yaw) {
  if (float degrees = 0; table.get("yaw", degrees, -360, 360)) yaw = from_degrees(degrees);
}

bool is_wanted(TomlTable& table, const Reading& reading) {
  bool wanted = true;
  for (const std::string_view key : {"only", "except"}) {
    table.use_text(key, [&](const std::string& mode) {
      if (!reading.known_modes.empty() && std::ranges::count(reading.known_modes, mode) == 0)
        throw BadInput(unknown_word("mode", mode, reading.known_modes));
      wanted = wanted && (mode == reading.mode) == (key == "only");
    });
  }
  return wanted;
}

// Reads each [[key]]: the kind and place that every part has, then the rest through `read_rest`.
template <typename Part, typename ReadRest>
void read_list(TomlTable& top, const Reading& reading, std::string_view key,
               std::vector<Part>& parts, ReadRest read_rest,
               std::vector<std::size_t>* lines = nullptr) {
  top.tables(key, [&](TomlTable& table) {
    if (parts.size() == max_level_parts) {
      table.fail("kind", fmt::format("the limit is {} of '{}'", max_level_parts, key));
    }
    Part part;
    table.require("kind");
    table.require("at");
    read_level_text(table, "kind", part.kind);
    read_vector(table, "at", part.at, -max_level_extent, max_level_extent);
    read_rest(table, part);
    if (!is_wanted(table, reading)) return;
    parts.push_back(std::move(part));
    if (lines != nullptr) lines->push_back(table.line());
  });
}

void read_box(TomlTable& table, Block& block) {
  table.require("size");
  read_vector(table, "size", block.size, 0, 2 * max_level_extent);
  read_yaw(table, block.yaw);
  read_level_text(table, "text", block.text);
}

void read_decor(TomlTable& table, Block& decor) {
  read_box(table, decor);
  check_decor_words(table, decor);
}

void read_block(TomlTable& table, Block& block) {
  read_box(table, block);
  check_block_words(table, block);
  table.get("ramp", block.ramp);
  table.get("opaque", block.opaque);
  table.get("door", block.door);
}

void read_lamp(TomlTable& table, Lamp& lamp) {
  check_lamp_kind(table, "kind", lamp.kind);
  read_yaw(table, lamp.yaw);
  read_vector(table, "colour", lamp.colour, 0, 100);
  table.get("flicker", lamp.flicker, 0, 1);
  if (int first = 0; table.get("first", first, 1, max_shift))
    lamp.first = static_cast<std::uint32_t>(first);
}

void read_zone(TomlTable& table, Zone& zone) {
  check_zone_kind(table, zone.kind);
  table.require("radius");
  table.get("radius", zone.radius, 0.1F, max_zone_radius);
}

void read_marker(TomlTable& table, Marker& marker) { read_yaw(table, marker.yaw); }

}  // namespace

void read_level_text(TomlTable& table, std::string_view key, std::string& text) {
  if (table.get(key, text) && text.size() > max_level_text_bytes) {
    table.fail(key, fmt::format("the limit for '{}' is {} bytes", key, max_level_text_bytes));
  }
}

void read_decor_list(TomlTable& table, const Reading& reading, std::string_view key,
                     std::vector<Block>& decor) {
  read_list(table, reading, key, decor, read_decor);
}

void read_level_parts(TomlTable& table, const Reading& reading, Level& level,
                      std::vector<std::size_t>* marker_lines) {
  read_list(table, reading, "block", level.blocks, read_block);
  read_decor_list(table, reading, "decor", level.decor);
  table.tables("shift_decor", [&](TomlTable& entry) {
    int first = 1;
    entry.require("first");
    entry.get("first", first, 1, max_shift);
    int last = max_shift;
    entry.get("last", last, first, max_shift);
    std::vector<Block> blocks;
    read_decor_list(entry, reading, "decor", blocks);
    if (level.shift_decor.size() + blocks.size() > max_level_parts)
      entry.fail("decor", fmt::format("the limit is {} of 'shift_decor'", max_level_parts));
    for (const Block& block : blocks) {
      level.shift_decor.push_back(
          {block, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last)});
    }
  });
  read_list(table, reading, "lamp", level.lamps, read_lamp);
  read_list(table, reading, "zone", level.zones, read_zone);
  read_list(table, reading, "marker", level.markers, read_marker, marker_lines);
}

}  // namespace nightshift::levels
