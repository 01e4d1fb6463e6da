#include "server/app/setups.hpp"

#include <fmt/format.h>

#include "server/modes/registry.hpp"
#include "server/modes/tuning_file.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

using Refusals = std::vector<std::pair<std::string, std::string>>;  // a mode, and the cause

// Which mode the user had in mind is not known, so each different cause is given.
std::string all_causes(const Refusals& refusals) {
  std::string text = refusals.front().second;
  for (const auto& [mode, cause] : refusals) {
    if (text.find(cause) == std::string::npos) text += fmt::format("\nfor {}: {}", mode, cause);
  }
  return text;
}

}  // namespace

Setups::Setups(const session::ContentPaths& content) : params_(content.params) {
  if (!content.level.empty()) level_ = read_text_file(content.level);
  for (const std::string& path : content.tuning) tuning_.push_back(read_text_file(path));
  if (!content.script.empty())
    scripts_.push_back(ai::compile_script(read_text_file(content.script), params_));
  if (!params_.empty()) check_params();

  Refusals refusals;
  for (const modes::Mode* mode : modes::all_modes()) {
    try {
      check(std::string(mode->rules.name));
      modes_.emplace_back(mode->rules.name);
    } catch (const BadInput& error) {
      refusals.emplace_back(mode->rules.name, error.what());
    }
  }
  if (modes_.empty()) throw BadInput(all_causes(refusals));
  for (const auto& [mode, cause] : refusals) {
    const std::string line = fmt::format("{} is not on offer: {}", mode, cause);
    level_ ? log_debug(line) : log_warning(line);
  }
}

void Setups::check_params() const {
  std::vector<ai::CompiledScript> scripts = scripts_;
  for (const modes::Mode* mode : modes::all_modes())
    std::ranges::move(session::built_in_scripts(*mode, params_), std::back_inserter(scripts));
  ai::check_params(params_, scripts);
}

// With a built-in level, only the user's tuning needs checking. To save time, only the default mode
// is then loaded in full; the other modes just parse the tuning.
void Setups::check(const std::string& mode) {
  if (level_ || (modes_.empty() && !tuning_.empty())) {
    load(mode);
  } else if (!tuning_.empty()) {
    modes::parse_tuning(files_for(mode).tuning);
  }
}

modes::RuleFiles Setups::files_for(const std::string& mode, const modes::Variant& variant) const {
  modes::RuleFiles files = modes::built_in_rule_files(mode, variant);
  if (level_) modes::replace_site(files, *level_);
  files.tuning.insert(files.tuning.end(), tuning_.begin(), tuning_.end());
  return files;
}

std::shared_ptr<const session::Setup> Setups::load(const std::string& mode,
                                                   const modes::Variant& variant) {
  modes::RuleFiles files = files_for(mode, variant);
  for (const auto& setup : loaded_) {
    if (setup->files.mode == mode && setup->files.variant == files.variant) return setup;
  }
  sim::Rules rules = modes::parse_rules(files);
  ai::BrainKit brain{session::mesh_for(rules, files.level.name, loaded_), scripts_,
                     session::built_in_scripts(modes::find_mode(files.mode), params_),
                     script_slot_};
  return loaded_.emplace_back(std::make_shared<session::Setup>(
      session::Setup{std::move(files), std::move(rules), std::move(brain)}));
}

}  // namespace nightshift::server
