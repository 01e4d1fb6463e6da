// Everything that is needed to start games of one kind. It never changes, so games share it.
#pragma once

#include <memory>
#include <span>

#include "server/ai/brain.hpp"
#include "server/modes/rule_files.hpp"

namespace nightshift {

struct Setup {
  RuleFiles files;
  Rules rules;
  BrainKit brain;

  const Mode& mode() const { return find_mode(files.mode); }
};

// The user's files that replace or override a mode's built-in ones. An empty path means none.
struct ContentPaths {
  std::string level;
  std::vector<std::string> tuning;
  std::string script;
};

class FileGuard;
void guard_content(FileGuard& guard, const ContentPaths& paths);

std::vector<CompiledScript> built_in_scripts(const Mode& mode);

// These throw BadInput.
NavMesh mesh_for(const Rules& rules, const std::string& level_name);
std::shared_ptr<const Setup> load_setup(std::string_view mode, const ContentPaths& paths);

// The same, from files that have been read. The mode's own script comes after `scripts`.
std::shared_ptr<const Setup> make_setup(RuleFiles files, std::vector<CompiledScript> scripts);

// The same, with more tuning on top. It is quick, because it keeps the navigation mesh; so it
// throws BadInput if the tuning changes Grinny's size, as well as if it is wrong.
std::shared_ptr<const Setup> retuned(const Setup& setup, std::span<const TextFile> tuning);

}  // namespace nightshift
