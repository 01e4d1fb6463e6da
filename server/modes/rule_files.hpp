// The files that a game's rules are made from.
#pragma once

#include <string>
#include <vector>

#include "server/modes/registry.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::modes {

// The names of a site and a difficulty, which pick among a mode's built-in files.
struct Variant {
  std::string site;
  std::string difficulty;

  auto operator<=>(const Variant&) const = default;
};

inline Variant variant_of(const std::optional<sim::Choices>& choices) {
  return choices ? Variant{choices->site, choices->difficulty} : Variant();
}

struct RuleFiles {
  std::string mode;
  TextFile level;
  std::vector<TextFile> tuning;  // the mode's built-in files, and then any that override them
  Variant variant;  // a name is empty if the mode has none, or if a user's level replaces the site
};

// These throw BadInput, with the cause.
// `marker_lines` is given the line of each of the level's markers, and `warnings` any warnings.
// With no `mode`, the level lacks every part that is only for one mode.
Level parse_level(const TextFile& file, std::vector<std::size_t>* marker_lines = nullptr,
                  std::vector<std::string>* warnings = nullptr, std::string_view mode = "");
// Checks the names, and puts the mode's default in place of an empty one.
Variant settled(std::string_view mode, const Variant& asked);
RuleFiles built_in_rule_files(std::string_view mode, const Variant& variant = {});
sim::Rules parse_rules(const RuleFiles& files);

// Puts a user's level in place of the site's level and the site's tuning.
void replace_site(RuleFiles& files, TextFile level);
// The refusal for a user who names both.
inline constexpr std::string_view site_and_level = "a level replaces the site, so give only one";

// The top-level keys that a level file may have.
std::vector<std::string> level_keys();

}  // namespace nightshift::modes
