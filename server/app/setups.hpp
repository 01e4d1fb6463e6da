// Makes the setups of the modes that the server can offer, from its own files and the user's.
#pragma once

#include <optional>

#include "server/session/setup.hpp"

namespace nightshift::server {

class Setups {
 public:
  // Reads the user's files, and throws BadInput if they suit no mode. A level may have the markers
  // for only some. With no files, it does nothing that takes time.
  explicit Setups(const session::ContentPaths& content);

  const std::vector<std::string>& modes() const { return modes_; }

  // It is slow the first time for each mode. Throws BadInput.
  std::shared_ptr<const session::Setup> load(const std::string& mode);

  // That of every setup.
  const std::shared_ptr<ai::ScriptSlot>& script_slot() const { return script_slot_; }

 private:
  modes::RuleFiles files_for(const std::string& mode) const;
  void check(const std::string& mode);

  // Each is read once, since it may be a pipe.
  std::optional<TextFile> level_;
  std::vector<TextFile> tuning_;
  std::vector<ai::CompiledScript> scripts_;

  std::shared_ptr<ai::ScriptSlot> script_slot_ = std::make_shared<ai::ScriptSlot>();
  std::vector<std::string> modes_;
  std::vector<std::shared_ptr<const session::Setup>> loaded_;
};

}  // namespace nightshift::server
