// The words of a level that the renderer has a look for. `check` warns of any other word, and the
// renderer's tables are tested against these lists.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace nightshift::levels {

// clang-format off
inline constexpr auto model_kinds = std::to_array<std::string_view>({
    "animatronic", "arcade", "armature", "balloons", "banner", "barrel", "bars", "bench",
    "boiler", "books", "bounds", "broken_ceiling", "bunting", "cabinets", "camera", "chain",
    "chair", "churn", "computer_desk", "counter", "crates", "curtains", "cutout", "drums",
    "duct", "dust_sheet", "dustbin", "extinguisher", "festoon", "files", "fuse_box", "generator",
    "hay", "heads", "hopper", "kiosk", "litter", "lockers", "luggage", "monitors", "music_stand",
    "neon", "party_table", "pipes", "planet", "platform", "play_frame", "prizes", "proscenium",
    "rail", "rocket", "sacks", "scaffold", "shelf", "slide", "stage", "standpipe",
    "storage_door", "suits", "tape_player", "television", "tuba", "turnstile", "turntable",
    "van", "vent", "window", "workbench"});
// clang-format on

// These are painted flat, and only as decor.
inline constexpr auto print_kinds = std::to_array<std::string_view>(
    {"backdrop",   "banner",  "cassette",     "chalkboard", "claw_marks", "clock",  "confetti",
     "dials",      "display", "drag_marks",   "drawing",    "game",       "glass",  "grille",
     "handprints", "hazard",  "height_chart", "lettering",  "logo",       "marker", "missing",
     "monitor",    "mural",   "neon",         "notice",     "pinboard",   "plate",  "portrait",
     "poster",     "scrawl",  "screen",       "shutter",    "sigil",      "sign",   "spill",
     "stain",      "stencil"});

// A block of one of these kinds has that covering, unless its text names another.
inline constexpr auto covering_names = std::to_array<std::string_view>(
    {"floor", "wall", "ceiling", "platform", "carpet", "blocks", "brick", "tiles", "panels",
     "stripes", "concrete", "lino", "grating", "boards", "cosmic", "galaxy", "night"});

inline constexpr auto backdrop_names =
    std::to_array<std::string_view>({"ice", "farm", "wood", "swamp", "rooftops", "hotel"});

inline constexpr auto lamp_kinds =
    std::to_array<std::string_view>({"bulb", "fluorescent", "tube", "pendant", "emergency"});

// Whether the rows of a table have exactly these names.
constexpr bool has_just_these(const auto& table, const auto& names) {
  return std::size(table) == names.size() && std::ranges::all_of(names, [&](std::string_view name) {
           return std::ranges::any_of(table, [&](const auto& row) { return row.name == name; });
         });
}

}  // namespace nightshift::levels
