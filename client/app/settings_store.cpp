#include "client/app/settings_store.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "client/app/whole_file.hpp"
#include "client/ui/option_text.hpp"
#include "client/ui/options.hpp"
#include "client/ui/settings_text.hpp"
#include "shared/text/bad_input.hpp"

namespace nightshift {

ui::Settings overridden(ui::Settings settings, const std::vector<Override>& overrides) {
  for (const auto& [name, value, source] : overrides) ui::set_option(settings, name, value, source);
  return settings;
}

SettingsStore::SettingsStore(const std::string& folder, const std::vector<Override>& overrides)
    : folder_(folder), path_(folder + "/settings.toml") {
  // Checked before the file is touched.
  overridden({}, overrides);
  load();
  in_use_ = overridden(saved_, overrides);
}

void SettingsStore::load() {
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return;
  TextFile file;
  try {
    file = read_text_file(path_);
  } catch (const BadInput& error) {
    set_aside(error.what());
    return;
  }
  const ui::ParsedSettings parsed = ui::parse_settings(file);
  switch (parsed.state) {
    case ui::ParsedSettings::State::sound:
      saved_ = parsed.settings;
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
}

void SettingsStore::set_aside(const std::string& problem) {
  const std::filesystem::path aside = unused_path(folder_ + "/settings-damaged", ".toml");
  std::error_code error;
  std::filesystem::rename(path_, aside, error);
  writable_ = !error;
  news_ = error ? fmt::format("Using default settings, and saving none. {}", problem)
                : fmt::format("Using default settings; the old file is set aside as {}. {}",
                              aside.filename().string(), problem);
}

void SettingsStore::save(const ui::Settings& changed) {
  ui::copy_changes(in_use_, changed, saved_);
  in_use_ = changed;
  if (!writable_) return;
  // If this fails, so does the write, with the better message.
  std::error_code ignored;
  std::filesystem::create_directories(folder_, ignored);
  write_whole_file(path_, ui::format_settings(saved_));
}

}  // namespace nightshift
