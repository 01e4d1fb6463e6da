// The files that a game's rules are made from.
#pragma once

#include <string>
#include <vector>

#include "server/sim/rules.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift {

struct RuleFiles {
  std::string mode;
  TextFile level;
  std::vector<TextFile> tuning;  // the mode's own, and then any that override it
};

// These throw BadInput, with the cause.
const Mode& find_mode(std::string_view name);
RuleFiles built_in_rule_files(std::string_view mode);
Rules parse_rules(const RuleFiles& files);

}  // namespace nightshift
