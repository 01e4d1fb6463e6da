// The TOML of the settings file.
#pragma once

#include <cstdint>
#include <string>

#include "client/ui/settings.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::ui {

inline constexpr int settings_version = 4;

struct ParsedSettings {
  enum class State : std::uint8_t {
    sound,
    damaged,  // empty, or not TOML at all
    newer,    // written by a later version of the game
  };
  State state = State::sound;
  Settings settings;    // the defaults, unless the file is sound
  std::string problem;  // why it is not
};

// What the file leaves out keeps its default. Throws BadInput for a wrong key or value in
// well-formed TOML: that is a slip in an edit, which its author will want to mend.
ParsedSettings parse_settings(const TextFile& file);

// The same, but it throws for a file that is damaged or newer too.
Settings sound_settings(const TextFile& file);

std::string format_settings(const Settings& settings);

// The file's text, with what differs between `before` and `after` changed in it, and nothing else.
// Throws as sound_settings() does.
std::string with_changes(TextFile file, const Settings& before, const Settings& after);

}  // namespace nightshift::ui
