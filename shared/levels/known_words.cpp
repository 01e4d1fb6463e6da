#include "shared/levels/known_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "shared/text/plain_text.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::levels {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto models = std::to_array<std::string_view>({"arcade",
                                                         "armature",
                                                         "balloons",
                                                         "banner",
                                                         "barrel",
                                                         "bars",
                                                         "bench",
                                                         "boiler",
                                                         "books",
                                                         "bounds",
                                                         "broken_ceiling",
                                                         "bunting",
                                                         "cabinets",
                                                         "camera",
                                                         "chain",
                                                         "chair",
                                                         "churn",
                                                         "computer_desk",
                                                         "counter",
                                                         "crates",
                                                         "curtains",
                                                         "drums",
                                                         "duct",
                                                         "dust_sheet",
                                                         "dustbin",
                                                         "extinguisher",
                                                         "festoon",
                                                         "files",
                                                         "fuse_box",
                                                         "generator",
                                                         "hay",
                                                         "heads",
                                                         "hopper",
                                                         "kiosk",
                                                         "litter",
                                                         "lockers",
                                                         "luggage",
                                                         "monitors",
                                                         "music_stand",
                                                         "party_table",
                                                         "pipes",
                                                         "platform",
                                                         "proscenium",
                                                         "rail",
                                                         "sacks",
                                                         "scaffold",
                                                         "shelf",
                                                         "standpipe",
                                                         "storage_door",
                                                         "suits",
                                                         "tape_player",
                                                         "television",
                                                         "tuba",
                                                         "turnstile",
                                                         "turntable",
                                                         "van",
                                                         "vent",
                                                         "window",
                                                         "workbench"});
constexpr auto prints = std::to_array<std::string_view>(
    {"backdrop", "banner",       "cassette",   "chalkboard", "claw_marks", "clock",   "confetti",
     "dials",    "display",      "drag_marks", "drawing",    "glass",      "grille",  "handprints",
     "hazard",   "height_chart", "lettering",  "logo",       "marker",     "missing", "monitor",
     "mural",    "notice",       "pinboard",   "plate",      "portrait",   "poster",  "scrawl",
     "screen",   "shutter",      "sigil",      "sign",       "spill",      "stain",   "stencil"});
// Their text may name a covering.
constexpr auto surfaces = std::to_array<std::string_view>({"floor", "wall", "ceiling", "platform"});
constexpr auto coverings =
    std::to_array<std::string_view>({"blocks", "boards", "brick", "carpet", "concrete", "grating",
                                     "lino", "night", "panels", "stripes", "tiles"});
constexpr auto boxes = std::to_array<std::string_view>({"box", "ramp"});
constexpr std::array doors{door_kind::plain,  door_kind::powered, door_kind::bay,
                           door_kind::office, door_kind::archive, door_kind::airlock,
                           door_kind::dock};
constexpr auto backdrops =
    std::to_array<std::string_view>({"ice", "farm", "wood", "swamp", "rooftops", "hotel"});
constexpr auto lamps = std::to_array<std::string_view>(
    {"bulb", "fluorescent", "tube", "pendant", lamp_kind::emergency});
constexpr auto zones = std::to_array<std::string_view>({"ball_pit"});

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
  if (is_in(surfaces, block.kind)) check_covering(table, "text", block.text);
  if (block.kind == "backdrop" && !block.text.empty())
    check_word(table, "text", "backdrop", first_line(block.text), {backdrops});
}

}  // namespace

Names model_kinds() { return models; }
Names print_kinds() { return prints; }

void check_block_words(const TomlTable& table, const Block& block) {
  check_block_kind(table, "kind", block.kind);
  check_text(table, block);
}

void check_decor_words(const TomlTable& table, const Block& decor) {
  check_word(table, "kind", "kind of decor", decor.kind,
             {surfaces, models, prints, doors, coverings, boxes});
  check_text(table, decor);
}

void check_block_kind(const TomlTable& table, std::string_view key, std::string_view kind) {
  if (is_in(prints, kind) && !is_in(models, kind))
    return table.warn(
        key, fmt::format("'{}' is drawn only as decor; as a block it is a plain box", kind));
  check_word(table, key, "kind of block", kind, {surfaces, models, doors, coverings, boxes});
}

void check_lamp_kind(const TomlTable& table, std::string_view key, std::string_view kind) {
  check_word(table, key, "kind of lamp", kind, {lamps});
}

void check_zone_kind(const TomlTable& table, std::string_view kind) {
  check_word(table, "kind", "kind of zone", kind, {zones});
}

void check_room_kind(const TomlTable& table, std::string_view kind, Names styles) {
  check_word(table, "kind", "kind of room", kind, {room_kinds, styles});
}

void check_covering(const TomlTable& table, std::string_view key, std::string_view text) {
  const std::string_view name = first_line(text);
  if (!name.empty()) check_word(table, key, "covering", name, {coverings, surfaces});
  if (name.size() == text.size()) return;
  const std::string_view tint = text.substr(name.size() + 1);
  const auto is_hex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
  if (tint.size() != 6 || !std::ranges::all_of(tint, is_hex))
    table.warn(
        key, fmt::format("a tint is six hex digits, as in ff8898, not '{}'", plain_text(tint, 64)));
}

}  // namespace nightshift::levels
