#include "server/modes/rule_files.hpp"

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

}  // namespace

Level parse_level(const TextFile& file, std::vector<std::size_t>* marker_lines,
                  std::vector<std::string>* warnings) {
  return levels::read_level_file(file, read_modes_parts, marker_lines, warnings);
}

std::vector<std::string> level_keys() { return levels::level_file_keys(read_modes_parts); }

RuleFiles built_in_rule_files(std::string_view mode) {
  const Mode& found = find_mode(mode);
  RuleFiles files{std::string(mode), built_in_file(found.level_file)};
  for (const std::string_view name : found.tuning_files)
    files.tuning.push_back(built_in_file(name));
  return files;
}

sim::Rules parse_rules(const RuleFiles& files) {
  const Mode& mode = find_mode(files.mode);
  const sim::Tuning tuning = parse_tuning(files.tuning);
  std::vector<std::size_t> lines;
  Level level = parse_level(files.level, &lines);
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
