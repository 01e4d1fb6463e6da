#include "server/session/setup.hpp"

#include "server/bots/lua/built_in.hpp"
#include "server/modes/built_in.hpp"
#include "server/sim/views.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/file_guard.hpp"
#include "shared/text/log.hpp"

namespace nightshift::session {
namespace {

std::array<float, 3> size_of_grinny(const sim::Rules& rules) {
  const Physique& physique = rules.tuning.grinny.physique;
  return {physique.radius, physique.height, physique.step_height};
}

bool have_the_same_mesh(const sim::Rules& one, const sim::Rules& other) {
  return one.mode.find_route == other.mode.find_route &&
         one.mode.barred_doors == other.mode.barred_doors &&
         size_of_grinny(one) == size_of_grinny(other) && one.level == other.level;
}

}  // namespace

Briefing briefing_of(const Setup& setup) {
  Briefing briefing = sim::briefing_of(setup.rules);
  briefing.site = setup.files.variant.site;
  briefing.difficulty = setup.files.variant.difficulty;
  return briefing;
}

void load_bot_kit(const Setup& setup) {
  setup.bot_kit->fill([&]() -> std::optional<bots::Kit> {
    const modes::Mode& mode = setup.mode();
    if (!mode.bot.is_teammate) return std::nullopt;
    const auto study = [&](bots::FloorPlan& plan) {
      bots::study_floors(plan, mode.rules.barred_doors != nullptr);
    };
    try {
      bots::Kit kit{{briefing_of(setup), study}};
      if (!mode.bot.script.empty())
        kit.script = bots::built_in_script(mode.rules.name, mode.bot.script);
      return kit;
    } catch (const std::invalid_argument& error) {
      log_warning("no bot can play in " + setup.files.level.name + ": " + error.what());
      return std::nullopt;
    }
  });
}

ai::NavMesh mesh_for(const sim::Rules& rules, const std::string& level_name, SetupList others) {
  if (rules.mode.find_route != nullptr) return {};
  for (const auto& other : others) {
    if (have_the_same_mesh(rules, other->rules)) return other->brain.mesh;
  }
  try {
    return {rules.level, rules.tuning.grinny.physique, rules.mode.barred_doors != nullptr};
  } catch (const std::invalid_argument& error) {
    throw BadInput(level_name + ": " + error.what());
  }
}

std::vector<ai::CompiledScript> built_in_scripts(const modes::Mode& mode,
                                                 const ai::Params& params) {
  const auto read_module = [](const std::string& name) { return modes::built_in_file(name); };
  std::vector<ai::CompiledScript> scripts;
  for (const std::string_view name : mode.script_files)
    scripts.push_back(ai::compile_script(modes::built_in_file(name), params, read_module));
  return scripts;
}

std::vector<ai::CompiledScript> scripts_of(const Setup& setup) {
  std::vector<ai::CompiledScript> scripts = setup.brain.scripts;
  scripts.insert(scripts.end(), setup.brain.built_in.begin(), setup.brain.built_in.end());
  return scripts;
}

void guard_content(FileGuard& guard, const ContentPaths& paths) {
  guard.reads(paths.level, "the level");
  guard.reads(paths.script, "the script");
  for (const std::string& path : paths.tuning) guard.reads(path, "tuning");
}

void guard_modules(FileGuard& guard, const ai::CompiledScript& script) {
  for (const ai::ScriptFile& file : std::span(script.files).subspan(1))
    guard.reads(file.source.name, "a file that a script requires");
}

std::shared_ptr<const Setup> load_setup(std::string_view mode, const ContentPaths& paths,
                                        const modes::Variant& variant) {
  modes::RuleFiles files = modes::built_in_rule_files(mode, variant);
  if (!paths.level.empty()) {
    if (!variant.site.empty()) throw BadInput(std::string(modes::site_and_level));
    modes::replace_site(files, read_text_file(paths.level));
  }
  for (const std::string& path : paths.tuning) files.tuning.push_back(read_text_file(path));
  std::vector<ai::CompiledScript> scripts;
  if (!paths.script.empty())
    scripts.push_back(ai::compile_script(read_text_file(paths.script), paths.params));
  return make_setup(std::move(files), std::move(scripts), paths.params);
}

std::shared_ptr<const Setup> make_setup(modes::RuleFiles files,
                                        std::vector<ai::CompiledScript> scripts,
                                        const ai::Params& params, SetupList others) {
  sim::Rules rules = modes::parse_rules(files);
  ai::BrainKit brain{mesh_for(rules, files.level.name, others), std::move(scripts),
                     built_in_scripts(modes::find_mode(files.mode), params)};
  for (const ai::CompiledScript& script : brain.scripts) ai::try_script(script, rules, brain.mesh);
  return std::make_shared<Setup>(Setup{std::move(files), std::move(rules), std::move(brain)});
}

std::shared_ptr<const Setup> retuned(const Setup& setup, std::span<const TextFile> tuning) {
  modes::RuleFiles files = setup.files;
  files.tuning.insert(files.tuning.end(), tuning.begin(), tuning.end());
  sim::Rules rules = modes::parse_rules(files);
  if (size_of_grinny(rules) != size_of_grinny(setup.rules)) {
    throw BadInput(
        "only the server's own --tuning can change Grinny's radius, height or step_height");
  }
  Setup copy{std::move(files), std::move(rules), setup.brain};
  if (copy.rules.tuning.player == setup.rules.tuning.player &&
      copy.rules.level == setup.rules.level)
    copy.bot_kit = setup.bot_kit;
  return std::make_shared<Setup>(std::move(copy));
}

}  // namespace nightshift::session
