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
  // Returns the script and each file that it asked for, even if that was missing or wrong.
  FileWatch::Paths operator()() {
    if (!is_file(paths.front())) return paths;
    paths.resize(1);
    std::vector<std::string> texts;
    const auto read_module = [&](const std::string& path) {
      paths.push_back(path);
      std::optional<TextFile> file = ai::read_module_file(path);
      texts.push_back(file ? file->text : "");
      return file;
    };
    try {
      const TextFile source = read_text_file(paths.front());
      texts.push_back(source.text);
      const auto script = std::make_shared<const ai::CompiledScript>(
          ai::compile_script(source, params, read_module));
      if (texts != last_texts) {
        server.post([script, edits = slot] {
          edits->latest = script;
          log_info("reloaded " + script->name());
        });
      }
    } catch (const std::exception& error) {
      if (texts.empty() || texts != last_texts)
        log_warning(fmt::format("{}; the previous script plays on", error.what()));
    }
    last_texts = std::move(texts);
    return paths;
  }

  FileWatch::Paths paths;
  ai::Params params;
  std::shared_ptr<ai::ScriptSlot> slot;
  Server& server;
  std::vector<std::string> last_texts;
};

}  // namespace

std::unique_ptr<FileWatch> reload_when_saved(const ai::CompiledScript* script,
                                             const std::shared_ptr<ai::ScriptSlot>& slot,
                                             Server& server) {
  if (script == nullptr || !is_file(script->name())) return nullptr;
  FileWatch::Paths paths;
  for (const ai::ScriptFile& file : script->files) paths.push_back(file.source.name);
  try {
    return std::make_unique<FileWatch>(paths, Reloader{paths, script->params, slot, server});
  } catch (const std::system_error& error) {
    log_warning(fmt::format("{} will not be reloaded: {}", script->name(), error.what()));
    return nullptr;
  }
}

}  // namespace nightshift::server
