// Parses and writes the TOML of the settings file.
#pragma once

#include <cstdint>
#include <string>

#include "client/ui/settings.hpp"
#include "shared/text/text_file.hpp"

namespace nightshift::ui {

inline constexpr int settings_version = 5;

struct ParsedSettings {
  enum class State : std::uint8_t {
    sound,
    damaged,  // empty, or not TOML at all
    newer,    // written by a later version of the game
  };
  State state = State::sound;
  Settings settings;    // the defaults, unless the file is sound
  std::string problem;  // why the file is not sound
};

// A setting that the file omits keeps its default. Throws BadInput for a wrong key or value in
// well-formed TOML, since that is an editing mistake which the author will want to fix.
ParsedSettings parse_settings(const TextFile& file);

// The same, but it throws for a file that is damaged or newer too.
Settings sound_settings(const TextFile& file);

std::string format_settings(const Settings& settings);

// Returns the file's text with only the changes from `before` to `after` applied. Its version is
// raised only if it gains a key that an older game would refuse. Throws as
// sound_settings() does.
std::string with_changes(TextFile file, const Settings& before, const Settings& after);

}  // namespace nightshift::ui
