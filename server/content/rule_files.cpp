#include "server/content/rule_files.hpp"

#include "server/content/built_in.hpp"
#include "server/content/level_file.hpp"
#include "server/content/tuning_file.hpp"
#include "server/modes/modes.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

const Mode& find_mode(std::string_view name) {
  std::vector<std::string> names;
  for (const Mode* mode : all_modes) {
    if (mode->name == name) return *mode;
    names.emplace_back(mode->name);
  }
  throw BadInput(unknown_word("mode", name, names));
}

RuleFiles built_in_rule_files(std::string_view mode) {
  const Mode& found = find_mode(mode);
  return {std::string(mode), built_in_file(found.level_file), {built_in_file(found.tuning_file)}};
}

Rules parse_rules(const RuleFiles& files) {
  const Mode& mode = find_mode(files.mode);
  const Tuning tuning = parse_tuning(files.tuning);
  try {
    return {mode, parse_level(files.level), tuning};
  } catch (const std::invalid_argument& error) {
    throw BadInput(files.level.name + ": " + error.what());
  }
}

}  // namespace nightshift
