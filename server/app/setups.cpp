#include "server/app/setups.hpp"

#include <fmt/core.h>

#include "server/content/built_in.hpp"
#include "server/modes/modes.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"

namespace nightshift {
namespace {

using Setups = std::vector<std::shared_ptr<const Setup>>;

// Each is read once, since it may be a pipe.
struct UsersFiles {
  explicit UsersFiles(const ContentPaths& paths) {
    if (!paths.level.empty()) level = read_text_file(paths.level);
    for (const std::string& path : paths.tuning) tuning.push_back(read_text_file(path));
    if (!paths.script.empty()) scripts.push_back(compile_script(read_text_file(paths.script)));
  }

  std::optional<TextFile> level;
  std::vector<TextFile> tuning;
  std::vector<CompiledScript> scripts;
};

std::array<float, 3> size_of_grinny(const Rules& rules) {
  const Physique& physique = rules.tuning.grinny.physique;
  return {physique.radius, physique.height, physique.step_height};
}

// The navigation mesh is nearly all of the work, so one that has been made is used if it fits.
std::shared_ptr<const Setup> load_mode(const Mode& mode, const UsersFiles& users,
                                       const Setups& loaded) {
  RuleFiles files = built_in_rule_files(mode.name);
  if (users.level) files.level = *users.level;
  files.tuning.insert(files.tuning.end(), users.tuning.begin(), users.tuning.end());
  for (const auto& other : loaded) {
    if (other->files.level.text != files.level.text) continue;
    Rules rules = parse_rules(files);
    if (size_of_grinny(rules) != size_of_grinny(other->rules)) continue;
    BrainKit brain{other->brain.mesh, users.scripts};
    brain.scripts.push_back(compile_script(built_in_file(mode.script_file)));
    return std::make_shared<Setup>(Setup{std::move(files), std::move(rules), std::move(brain)});
  }
  return make_setup(std::move(files), users.scripts);
}

}  // namespace

Setups load_setups(const ContentPaths& content) {
  const UsersFiles users(content);
  Setups setups;
  std::vector<std::pair<std::string_view, std::string>> refusals;
  for (const Mode* mode : all_modes) {
    try {
      setups.push_back(load_mode(*mode, users, setups));
    } catch (const BadInput& error) {
      refusals.emplace_back(mode->name, error.what());
    }
  }
  if (setups.empty()) throw BadInput(refusals.front().second);
  for (const auto& [mode, cause] : refusals)
    log_warning(fmt::format("{} is not on offer: {}", mode, cause));
  return setups;
}

}  // namespace nightshift
