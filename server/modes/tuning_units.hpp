// Reads the quantities of tuning files, which are in seconds, metres and degrees.
#pragma once

#include <span>

#include "server/sim/tuning.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::modes {

bool read_time(TomlTable& table, std::string_view key, Ticks& ticks, float least = 0);
// From the keys NAME_min and NAME_max.
void read_range(TomlTable& table, const std::string& name, sim::TickRange& range, float least);
void read_angle(TomlTable& table, std::string_view key, float& angle, float least, float most);
void read_distance(TomlTable& table, std::string_view key, float& distance);

// Text for the screen: printable, with blank lines between its paragraphs. Other line breaks become
// spaces. `limit` is in bytes, for each paragraph.
bool read_prose(TomlTable& table, std::string_view key, std::string& text, std::size_t limit);
// Like read_prose(), but for a single paragraph.
bool read_label(TomlTable& table, std::string_view key, std::string& text, std::size_t limit);

// Reads one of `words`, as its index. `what` names the words in the error message.
bool read_word(TomlTable& table, std::string_view key, std::span<const std::string_view> words,
               std::string_view what, std::uint32_t& index);

template <typename Kind>
bool read_kind(TomlTable& table, std::string_view key, std::span<const std::string_view> words,
               std::string_view what, Kind& kind) {
  std::uint32_t index = 0;
  const bool given = read_word(table, key, words, what, index);
  if (given) kind = static_cast<Kind>(index);
  return given;
}

}  // namespace nightshift::modes
