// Everything that is needed to start games of one kind. It never changes, so games share it.
#pragma once

#include <memory>
#include <span>

#include "server/ai/brain.hpp"
#include "server/modes/rule_files.hpp"

namespace nightshift::inline text {
class FileGuard;
}

namespace nightshift::session {

struct Setup {
  modes::RuleFiles files;
  sim::Rules rules;
  ai::BrainKit brain;

  const modes::Mode& mode() const { return modes::find_mode(files.mode); }
};

// The user's files that replace or override a mode's built-in ones. An empty path means none.
struct ContentPaths {
  std::string level;
  std::vector<std::string> tuning;
  std::string script;
};

void guard_content(FileGuard& guard, const ContentPaths& paths);

std::vector<ai::CompiledScript> built_in_scripts(const modes::Mode& mode);

// These throw BadInput.
ai::NavMesh mesh_for(const sim::Rules& rules, const std::string& level_name);
std::shared_ptr<const Setup> load_setup(std::string_view mode, const ContentPaths& paths);

// The same, from files that have been read. The mode's own script comes after `scripts`.
std::shared_ptr<const Setup> make_setup(modes::RuleFiles files,
                                        std::vector<ai::CompiledScript> scripts);

// The same, with more tuning on top. It is quick, because it keeps the navigation mesh; so it
// throws BadInput if the tuning changes Grinny's size, as well as if it is wrong.
std::shared_ptr<const Setup> retuned(const Setup& setup, std::span<const TextFile> tuning);

}  // namespace nightshift::session
