// Loads and saves the settings file. Overrides that apply to this run only are not saved.
#pragma once

#include <string>
#include <vector>

#include "client/app/launch.hpp"
#include "client/ui/settings.hpp"

namespace nightshift::client {

// Throws BadInput for an unknown option or a bad value.
ui::Settings overridden(ui::Settings settings, const std::vector<Override>& overrides);

class SettingsStore {
 public:
  // A damaged file is moved aside, and a file from a later version is left alone; news() reports
  // either case. Throws BadInput for a wrong key or value in the file, and for a bad override.
  SettingsStore(const std::string& folder, const std::vector<Override>& overrides);

  const ui::Settings& settings() const { return in_use_; }
  // False if no valid file was loaded, so the player's choices, such as no flashing, are unknown.
  bool found() const { return found_; }
  const std::string& news() const { return news_; }

  // Writes only the values that differ from settings(), and keeps any other edits made to the file
  // since. Throws std::runtime_error if the file cannot be read or written; the next call tries
  // again.
  void save(const ui::Settings& changed);

 private:
  ui::Settings load();
  void set_aside(const std::string& problem);

  std::string folder_;
  std::string path_;
  bool found_ = false;
  bool writable_ = true;
  std::string news_;
  ui::Settings in_use_;
  ui::Settings at_last_save_;
};

}  // namespace nightshift::client
