#include "server/app/script_reload.hpp"

#include <fmt/core.h>

#include <optional>
#include <system_error>

#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

// Only a regular file is watched: a pipe can be read only once, and reopening it could block for
// ever.
bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

struct Reloader {
  void operator()() {
    if (!is_file(path)) return;
    try {
      const TextFile source = read_text_file(path);
      if (std::exchange(last_text, source.text) == source.text) return;
      server.post([script = std::make_shared<const ai::CompiledScript>(ai::compile_script(source)),
                   edits = slot] {
        edits->latest = script;
        log_info("reloaded " + script->name);
      });
    } catch (const std::exception& error) {
      log_warning(fmt::format("{}; the previous script plays on", error.what()));
    }
  }

  std::string path;
  std::shared_ptr<ai::ScriptSlot> slot;
  Server& server;
  std::optional<std::string> last_text;
};

}  // namespace

std::unique_ptr<FileWatch> reload_when_saved(const std::string& path,
                                             const std::shared_ptr<ai::ScriptSlot>& slot,
                                             Server& server) {
  if (!is_file(path)) return nullptr;
  try {
    return std::make_unique<FileWatch>(path, Reloader{path, slot, server});
  } catch (const std::system_error& error) {
    log_warning(fmt::format("{} will not be reloaded: {}", path, error.what()));
    return nullptr;
  }
}

}  // namespace nightshift::server
