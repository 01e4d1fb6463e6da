#include "server/modes/tuning_units.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "shared/text/plain_text.hpp"

namespace nightshift::modes {
namespace {

constexpr float longest_time = 86400;
constexpr float longest_distance = 1000;
constexpr std::size_t max_paragraphs = 12;

std::vector<std::string> paragraphs_of(const std::string& text) {
  std::vector<std::string> paragraphs;
  std::istringstream lines(text);
  bool fresh = true;
  for (std::string line; std::getline(lines, line);) {
    const std::size_t first = line.find_first_not_of(" \t\r");
    if (first != std::string::npos) {
      std::string& paragraph = fresh ? paragraphs.emplace_back() : paragraphs.back() += ' ';
      paragraph += line.substr(first, line.find_last_not_of(" \t\r") + 1 - first);
    }
    fresh = first == std::string::npos;
  }
  return paragraphs;
}

bool read_paragraphs(TomlTable& table, std::string_view key, std::string& text, std::size_t limit,
                     std::size_t most) {
  std::string written;
  if (!table.get(key, written)) return false;
  const std::vector<std::string> paragraphs = paragraphs_of(written);
  if (paragraphs.size() > most)
    table.fail(key, fmt::format("'{}' has {} paragraphs, and the limit is {}", key,
                                paragraphs.size(), most));
  text.clear();
  for (const std::string& paragraph : paragraphs) {
    if (plain_text(paragraph, limit) != paragraph)
      table.fail(
          key, fmt::format("'{}' takes printable text, of up to {} bytes a paragraph", key, limit));
    text += (text.empty() ? "" : "\n\n") + paragraph;
  }
  return true;
}

}  // namespace

bool read_time(TomlTable& table, std::string_view key, Ticks& ticks, float least) {
  float seconds = 0;
  if (!table.get(key, seconds, least, longest_time)) return false;
  ticks = to_ticks(seconds);
  return true;
}

void read_range(TomlTable& table, const std::string& name, sim::TickRange& range, float least) {
  const bool min_given = read_time(table, name + "_min", range.min, least);
  read_time(table, name + "_max", range.max, least);
  if (range.min > range.max) {
    table.fail(name + (min_given ? "_min" : "_max"),
               fmt::format("'{0}_min' ({1:.4g}) is above '{0}_max' ({2:.4g})", name,
                           to_seconds(range.min), to_seconds(range.max)));
  }
}

void read_angle(TomlTable& table, std::string_view key, float& angle, float least, float most) {
  if (float degrees = 0; table.get(key, degrees, least, most)) angle = from_degrees(degrees);
}

void read_distance(TomlTable& table, std::string_view key, float& distance) {
  table.get(key, distance, 0, longest_distance);
}

bool read_prose(TomlTable& table, std::string_view key, std::string& text, std::size_t limit) {
  return read_paragraphs(table, key, text, limit, max_paragraphs);
}

bool read_label(TomlTable& table, std::string_view key, std::string& text, std::size_t limit) {
  return read_paragraphs(table, key, text, limit, 1);
}

bool read_word(TomlTable& table, std::string_view key, std::span<const std::string_view> words,
               std::string_view what, std::uint32_t& index) {
  return table.use_text(key, [&](const std::string& word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
      throw BadInput(unknown_word(what, word, {words.begin(), words.end()}));
    index = static_cast<std::uint32_t>(found - words.begin());
  });
}

}  // namespace nightshift::modes
