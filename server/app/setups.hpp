// Builds the setup of each mode that the server can offer, from the built-in files and the user's
// files.
#pragma once

#include <optional>

#include "server/session/setup.hpp"

namespace nightshift::server {

class Setups {
 public:
  // Reads the user's files, and throws BadInput if they suit no mode. A level may have the markers
  // for only some modes. With no user files, the constructor does no slow work.
  explicit Setups(const session::ContentPaths& content);

  const std::vector<std::string>& modes() const { return modes_; }

  // The first call for each site is slow. The user's level stands for every site. Throws BadInput.
  std::shared_ptr<const session::Setup> load(const std::string& mode,
                                             const modes::Variant& variant = {});

  // The user's script, or null.
  const ai::CompiledScript* script() const {
    return scripts_.empty() ? nullptr : &scripts_.front();
  }
  // The script slot that all the setups share.
  const std::shared_ptr<ai::ScriptSlot>& script_slot() const { return script_slot_; }

 private:
  modes::RuleFiles files_for(const std::string& mode, const modes::Variant& variant = {}) const;
  void check(const std::string& mode);
  void check_params() const;

  // Each file is read only once, since it may be a pipe.
  std::optional<TextFile> level_;
  std::vector<TextFile> tuning_;
  std::vector<ai::CompiledScript> scripts_;
  ai::Params params_;

  std::shared_ptr<ai::ScriptSlot> script_slot_ = std::make_shared<ai::ScriptSlot>();
  std::vector<std::string> modes_;
  std::vector<std::shared_ptr<const session::Setup>> loaded_;
};

}  // namespace nightshift::server
