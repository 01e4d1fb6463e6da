// The files that a game's rules are made from.
#pragma once

#include <string>
#include <vector>

#include "server/modes/registry.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::modes {

struct RuleFiles {
  std::string mode;
  TextFile level;
  std::vector<TextFile> tuning;  // the mode's built-in files, and then any that override them
};

// These throw BadInput, with the cause.
// `marker_lines` is given the line of each of the level's markers, and `warnings` any warnings.
Level parse_level(const TextFile& file, std::vector<std::size_t>* marker_lines = nullptr,
                  std::vector<std::string>* warnings = nullptr);
RuleFiles built_in_rule_files(std::string_view mode);
sim::Rules parse_rules(const RuleFiles& files);

// The top-level keys that a level file may have.
std::vector<std::string> level_keys();

}  // namespace nightshift::modes
