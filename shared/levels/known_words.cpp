#include "shared/levels/known_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "shared/levels/drawn_kinds.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::levels {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto plain_kinds = std::to_array<std::string_view>({"box", "cable", "ramp"});
constexpr std::array door_kinds{door_kind::plain,  door_kind::powered, door_kind::bay,
                                door_kind::office, door_kind::archive, door_kind::airlock,
                                door_kind::dock};
constexpr auto zone_kinds = std::to_array<std::string_view>({"ball_pit"});

bool is_in(Names names, std::string_view word) { return std::ranges::count(names, word) > 0; }

void check_word(const TomlTable& table, std::string_view key, std::string_view what,
                std::string_view word, std::initializer_list<Names> lists) {
  if (std::ranges::any_of(lists, [&](Names names) { return is_in(names, word); })) return;
  std::vector<std::string> known;
  for (const Names names : lists) known.insert(known.end(), names.begin(), names.end());
  // A long list of choices would bury the warning, so it is cut down to the nearest.
  if (constexpr std::size_t readable = 20; known.size() > readable) {
    const std::string start = plain_text(word, 64);
    const auto distance = [&](const std::string& other) { return edit_distance(start, other); };
    known = {*std::ranges::min_element(known, {}, distance)};
  }
  table.warn(key, unknown_word(what, word, known));
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('|')); }

void check_text(const TomlTable& table, const Block& block) {
  if (is_in(covering_names, block.kind)) check_covering(table, "text", block.text);
  if (block.kind == "backdrop" && !block.text.empty())
    check_word(table, "text", "backdrop", first_line(block.text), {backdrop_names});
}

}  // namespace

void check_block_words(const TomlTable& table, const Block& block) {
  check_block_kind(table, "kind", block.kind);
  check_text(table, block);
}

void check_decor_words(const TomlTable& table, const Block& decor) {
  check_word(table, "kind", "kind of decor", decor.kind,
             {covering_names, model_kinds, print_kinds, door_kinds, plain_kinds});
  check_text(table, decor);
}

void check_block_kind(const TomlTable& table, std::string_view key, std::string_view kind) {
  if (is_in(print_kinds, kind) && !is_in(model_kinds, kind))
    return table.warn(
        key, fmt::format("'{}' is drawn only as decor; as a block it is a plain box", kind));
  check_word(table, key, "kind of block", kind,
             {covering_names, model_kinds, door_kinds, plain_kinds});
}

void check_lamp_kind(const TomlTable& table, std::string_view key, std::string_view kind) {
  check_word(table, key, "kind of lamp", kind, {lamp_kinds});
}

void check_zone_kind(const TomlTable& table, std::string_view kind) {
  check_word(table, "kind", "kind of zone", kind, {zone_kinds});
}

void check_room_kind(const TomlTable& table, std::string_view kind, Names styles) {
  check_word(table, "kind", "kind of room", kind, {room_kinds, styles});
}

void check_covering(const TomlTable& table, std::string_view key, std::string_view text) {
  const std::string_view name = first_line(text);
  if (!name.empty()) check_word(table, key, "covering", name, {covering_names});
  if (name.size() == text.size()) return;
  const std::string_view tint = text.substr(name.size() + 1);
  const auto is_hex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
  if (tint.size() != 6 || !std::ranges::all_of(tint, is_hex))
    table.warn(
        key, fmt::format("a tint is six hex digits, as in ff8898, not '{}'", plain_text(tint, 64)));
}

}  // namespace nightshift::levels
