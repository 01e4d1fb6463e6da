// Keeps the settings in their file, apart from the overrides of this one run.
#pragma once

#include <string>
#include <vector>

#include "client/app/launch.hpp"
#include "client/ui/settings.hpp"

namespace nightshift::client {

// Throws BadInput for an unknown option or a bad value.
ui::Settings overridden(ui::Settings settings, const std::vector<Override>& overrides);

// Throws BadInput unless the game would read this file as it is.
void check_settings_file(const std::string& path);

class SettingsStore {
 public:
  // A damaged file is set aside, and one from a later version is left alone; news() says so.
  // Throws BadInput for a slip in an edit of the file, and for a bad override.
  SettingsStore(const std::string& folder, const std::vector<Override>& overrides);

  const ui::Settings& settings() const { return in_use_; }
  // False if the player's choices, such as no flashing, are unknown.
  bool found() const { return found_; }
  const std::string& news() const { return news_; }

  // Saves what differs from settings(), and leaves the rest of the file as it is by then. Throws
  // std::runtime_error if the file cannot be read or written; the next call tries again.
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
