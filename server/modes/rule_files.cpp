#include "server/modes/rule_files.hpp"

#include "server/modes/built_in.hpp"
#include "server/levels/level_file.hpp"
#include "server/modes/tuning_file.hpp"
#include "server/modes/registry.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
namespace {

constexpr auto marker_kinds = std::to_array<std::string_view>(
    {"player",  "grinny",    "exit",      "tape", "haunt",  "hiding_place", "tape_player",
     "vent",    "threshold", "computer",  "vcr",  "booth",  "hopper",       "generator",
     "cabinet", "bay",       "spot",      "lair", "camera", "station",      "street",
     "queue",   "window",    "departure", "way"});

}  // namespace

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
  RuleFiles files{std::string(mode), built_in_file(found.level_file)};
  for (const std::string_view name : found.tuning_files)
    files.tuning.push_back(built_in_file(name));
  return files;
}

Rules parse_rules(const RuleFiles& files) {
  const Mode& mode = find_mode(files.mode);
  const Tuning tuning = parse_tuning(files.tuning);
  std::vector<std::size_t> lines;
  Level level = parse_level(files.level, &lines);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string& kind = level.markers[index].kind;
    if (std::ranges::find(marker_kinds, kind) != marker_kinds.end()) continue;
    throw BadInput(files.level.name, lines[index],
                   unknown_word("marker", kind, {marker_kinds.begin(), marker_kinds.end()}));
  }
  try {
    return {mode, std::move(level), tuning};
  } catch (const BadMarkers& error) {
    if (error.marker) throw BadInput(files.level.name, lines[*error.marker], error.what());
    throw BadInput(files.level.name + ": " + error.what());
  }
}

}  // namespace nightshift
