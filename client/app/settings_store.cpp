#include "client/app/settings_store.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "client/app/folder_lock.hpp"
#include "client/ui/option_text.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/output_file.hpp"
#include "shared/text/user_folders.hpp"

namespace nightshift::client {

ui::Settings overridden(ui::Settings settings, const std::vector<Override>& overrides) {
  for (const auto& [name, value, source] : overrides) ui::set_option(settings, name, value, source);
  return settings;
}

SettingsStore::SettingsStore(const std::string& folder, const std::vector<Override>& overrides)
    : folder_(folder), path_(settings_file_in(folder)) {
  // Validates the overrides before the file is touched.
  overridden({}, overrides);
  at_last_save_ = in_use_ = overridden(load(), overrides);
}

ui::Settings SettingsStore::load() {
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return {};
  TextFile file;
  try {
    file = read_text_file(path_);
  } catch (const BadInput& error) {
    set_aside(error.what());
    return {};
  }
  const ui::ParsedSettings parsed = ui::parse_settings(file);
  switch (parsed.state) {
    case ui::ParsedSettings::State::sound:
      found_ = true;
      break;
    case ui::ParsedSettings::State::damaged:
      set_aside(parsed.problem);
      break;
    case ui::ParsedSettings::State::newer:
      writable_ = false;
      news_ = fmt::format("Using default settings, and saving none. {}", parsed.problem);
      break;
  }
  return parsed.settings;
}

void SettingsStore::set_aside(const std::string& problem) {
  try {
    const std::filesystem::path aside = move_aside(path_, folder_ + "/settings-damaged.toml");
    news_ = fmt::format("Using default settings; the old file is set aside as {}. {}",
                        aside.filename().string(), problem);
  } catch (const std::runtime_error&) {
    writable_ = false;
    news_ = fmt::format("Using default settings, and saving none. {}", problem);
  }
}

void SettingsStore::save(const ui::Settings& changed) {
  in_use_ = changed;
  if (!writable_) return;
  const FolderLock lock(folder_);
  std::error_code ignored;
  const bool exists = std::filesystem::exists(path_, ignored);
  const std::string old_bytes = exists ? read_file(path_, max_text_file_bytes) : "";
  const TextFile file = exists ? read_text_file(path_) : TextFile{path_, ui::format_settings({})};
  write_whole_file(path_, encoded_like(ui::with_changes(file, at_last_save_, changed), old_bytes));
  at_last_save_ = changed;
}

}  // namespace nightshift::client
