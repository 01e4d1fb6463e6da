#include "server/modes/rule_files.hpp"

#include <fmt/core.h>

#include "server/modes/built_in.hpp"
#include "server/modes/tuning_file.hpp"
#include "shared/levels/level_file.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::modes {
namespace {

// The modes' parts are read before the file's blocks, so that the doors that a mode adds keep their
// numbers.
void read_modes_parts(TomlTable& top, Level& level) {
  for (const Mode* mode : all_modes()) mode->read_level(top, level);
}

std::vector<std::string> known_marker_kinds() {
  std::vector<std::string> kinds{"player", "grinny"};
  for (const Mode* mode : all_modes())
    kinds.insert(kinds.end(), mode->marker_kinds.begin(), mode->marker_kinds.end());
  return kinds;
}

// A Site or a Difficulty. It is blank in a mode that has none.
template <typename Offer>
Offer find_offer(const Mode& mode, std::span<const Offer> offers, std::string_view what,
                 std::string_view name) {
  if (name.empty()) return offers.empty() ? Offer() : offers.front();
  if (offers.empty()) throw BadInput(fmt::format("{} has no choice of {}", mode.rules.name, what));
  std::vector<std::string> names;
  for (const Offer& offer : offers) {
    if (offer.name == name) return offer;
    names.emplace_back(offer.name);
  }
  throw BadInput(unknown_word(what, name, names));
}

Site find_site(const Mode& mode, std::string_view name) {
  return find_offer(mode, mode.sites, "site", name);
}

Difficulty find_difficulty(const Mode& mode, std::string_view name) {
  return find_offer(mode, mode.difficulties, "difficulty", name);
}

}  // namespace

Level parse_level(const TextFile& file, std::vector<std::size_t>* marker_lines,
                  std::vector<std::string>* warnings, std::string_view mode) {
  levels::Reading reading{.mode = mode};
  for (const Mode* known : all_modes()) reading.known_modes.emplace_back(known->rules.name);
  return levels::read_level_file(file, read_modes_parts, reading, marker_lines, warnings);
}

std::vector<std::string> level_keys() { return levels::level_file_keys(read_modes_parts); }

Variant settled(std::string_view mode, const Variant& asked) {
  const Mode& found = find_mode(mode);
  return {std::string(find_site(found, asked.site).name),
          std::string(find_difficulty(found, asked.difficulty).name)};
}

RuleFiles built_in_rule_files(std::string_view mode, const Variant& variant) {
  const Mode& found = find_mode(mode);
  const Site site = find_site(found, variant.site);
  const Difficulty difficulty = find_difficulty(found, variant.difficulty);
  RuleFiles files{
      .mode = std::string(mode),
      .level = built_in_file(site.level_file.empty() ? found.level_file : site.level_file),
      .variant = settled(mode, variant)};
  for (const std::string_view name : found.tuning_files)
    files.tuning.push_back(built_in_file(name));
  for (const std::string_view name : {site.tuning_file, difficulty.tuning_file}) {
    if (!name.empty()) files.tuning.push_back(built_in_file(name));
  }
  return files;
}

void replace_site(RuleFiles& files, TextFile level) {
  const Mode& mode = find_mode(files.mode);
  const std::string site = std::exchange(files.variant.site, "");
  if (!site.empty() && !find_site(mode, site).tuning_file.empty())
    files.tuning.erase(files.tuning.begin() + std::ssize(mode.tuning_files));
  files.level = std::move(level);
}

sim::Rules parse_rules(const RuleFiles& files) {
  const Mode& mode = find_mode(files.mode);
  const sim::Tuning tuning = parse_tuning(files.tuning);
  std::vector<std::size_t> lines;
  Level level = parse_level(files.level, &lines, nullptr, files.mode);
  const std::vector<std::string> marker_kinds = known_marker_kinds();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string& kind = level.markers[index].kind;
    if (std::ranges::find(marker_kinds, kind) != marker_kinds.end()) continue;
    throw BadInput(files.level.name, lines[index], unknown_word("marker", kind, marker_kinds));
  }
  try {
    return {mode.rules, std::move(level), tuning};
  } catch (const sim::BadMarkers& error) {
    if (error.marker) throw BadInput(files.level.name, lines[*error.marker], error.what());
    throw BadInput(files.level.name + ": " + error.what());
  }
}

}  // namespace nightshift::modes
