// The kinds of thing in Night Watch, and their names in views and in tuning files.
//
// Saves hold these as numbers, so a value is only ever added to the end of its list.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::night_watch {

enum class Stage : std::uint8_t { office, round, rage, report, ending, finale };
inline constexpr std::array stage_names{stage_kind::office, stage_kind::round,  stage_kind::rage,
                                        stage_kind::report, stage_kind::ending, stage_kind::finale};

enum class ItemKind : std::uint8_t {
  feed,
  fuse,
  winding_key,
  battery,
  uv_lamp,
  archive_key,
  tonic,
  clue_tape
};
inline constexpr std::array item_names{
    item_kind::feed,    item_kind::fuse,        item_kind::winding_key, item_kind::battery,
    item_kind::uv_lamp, item_kind::archive_key, item_kind::tonic,       item_kind::clue_tape};

enum class TaskKind : std::uint8_t { feed, wind, lead, repair, chore };
inline constexpr std::array task_names{objective_kind::feed, objective_kind::wind,
                                       objective_kind::lead, objective_kind::repair,
                                       objective_kind::chore};

inline constexpr std::array chore_names{chore_kind::music_box, chore_kind::spill,
                                        chore_kind::heater, chore_kind::radio};

enum class ClueSource : std::uint8_t { tape, mark, cctv, record };
inline constexpr auto clue_source_names =
    std::to_array<std::string_view>({"tape", "mark", "cctv", "record"});

// What a line of a night's schedule does.
enum class Deed : std::uint8_t {
  mail,
  page,
  feed,
  wind,
  wander,
  power_cut,
  chore,
  chase,
  ambush,
  clue,
  item,
  visitor,
  exit,
  excuse,
  mislay
};
inline constexpr auto deed_names = std::to_array<std::string_view>(
    {"mail", "page", "feed", "wind", "wander", "power_cut", "chore", "chase", "ambush", "clue",
     "item", "visitor", "exit", "excuse", "mislay"});

enum class Encounter : std::uint8_t { none, chase, ambush, infiltration };
inline constexpr auto encounter_names = std::to_array<std::string_view>(
    {"", topic_kind::chase, topic_kind::ambush, topic_kind::infiltration});

// How a game ends. The first two are wins.
enum class Ending : std::uint8_t { morning, right_name, wrong_name, no_name, dismissed, broken };
inline constexpr auto ending_names = std::to_array<std::string_view>(
    {"morning", "right_name", "wrong_name", "no_name", "dismissed", "broken"});

// After any other ending the night can be tried again, so the possessed one stays a secret.
constexpr bool ends_the_story(Ending ending) {
  return ending == Ending::right_name || ending == Ending::wrong_name || ending == Ending::no_name;
}

template <typename Kind, std::size_t Count>
constexpr std::string_view name_in(const std::array<std::string_view, Count>& names, Kind kind) {
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace nightshift::night_watch
