// A setup: everything needed to start games of one kind. A setup never changes, so games share it.
#pragma once

#include <memory>
#include <span>

#include "server/ai/brain.hpp"
#include "server/modes/rule_files.hpp"
#include "server/session/bot_kit.hpp"

namespace nightshift::inline text {
class FileGuard;
}

namespace nightshift::session {

struct Setup {
  modes::RuleFiles files;
  sim::Rules rules;
  ai::BrainKit brain;
  std::shared_ptr<BotKitSlot> bot_kit = std::make_shared<BotKitSlot>();

  const modes::Mode& mode() const { return modes::find_mode(files.mode); }
};

// Which of a server's setups is meant.
struct SetupName {
  std::string mode;
  modes::Variant variant;

  auto operator<=>(const SetupName&) const = default;
};

// The user's files that replace or override a mode's built-in ones. An empty path means none.
struct ContentPaths {
  std::string level;
  std::vector<std::string> tuning;
  std::string script;
  ai::Params params;  // for every script
};

void guard_content(FileGuard& guard, const ContentPaths& paths);
// Adds the files that a script requires.
void guard_modules(FileGuard& guard, const ai::CompiledScript& script);

std::vector<ai::CompiledScript> built_in_scripts(const modes::Mode& mode,
                                                 const ai::Params& params = {});

// The user's scripts and then the built-in ones, as ai::check_params() takes them.
std::vector<ai::CompiledScript> scripts_of(const Setup& setup);

// The rules' briefing, with the site and the difficulty.
Briefing briefing_of(const Setup& setup);

// Fills the setup's slot, so that a host can add bots. The first call is slow.
void load_bot_kit(const Setup& setup);

using SetupList = std::span<const std::shared_ptr<const Setup>>;

// These throw BadInput. Building a navigation mesh is most of the work of a setup, so the mesh of
// one of `others` is shared if it fits.
ai::NavMesh mesh_for(const sim::Rules& rules, const std::string& level_name, SetupList others = {});
std::shared_ptr<const Setup> load_setup(std::string_view mode, const ContentPaths& paths,
                                        const modes::Variant& variant = {});

// Makes a setup from files that have already been read. The mode's built-in script comes after
// `scripts`.
std::shared_ptr<const Setup> make_setup(modes::RuleFiles files,
                                        std::vector<ai::CompiledScript> scripts,
                                        const ai::Params& params = {}, SetupList others = {});

// A copy of `setup` with more tuning applied. The copy is quick to make because it reuses the
// navigation mesh. Throws BadInput if the tuning is invalid, or if it changes Grinny's size, which
// would need a new mesh. For the same reason it has no bots if it changes the player's physique.
std::shared_ptr<const Setup> retuned(const Setup& setup, std::span<const TextFile> tuning);

}  // namespace nightshift::session
