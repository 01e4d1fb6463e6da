// Night Watch's state as a save: JSON that names its fields. See docs/saves.md.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "server/modes/night_watch/rules/state.hpp"

namespace nightshift::night_watch {

// A new field needs no new version: a save that lacks it gets its default. Raise this when an older
// program would misread a save.
inline constexpr std::uint32_t save_version = 1;
inline constexpr std::size_t max_save_bytes = std::size_t{1} << 20U;

// The message is a sentence for the player.
struct BadSave : std::runtime_error {
  using std::runtime_error::runtime_error;
  static BadSave damaged(const std::string& cause) {
    return BadSave("The save is damaged: " + cause + ".");
  }
};

struct NewerSave : BadSave {
  using BadSave::BadSave;
};

// Only the state at a hand-over, or at the start of a night, can be read back.
std::string write_save(const NightState& mode_state);

// Throws BadSave. What it returns is sound in itself, and has yet to be fitted to a building.
NightState read_save(std::string_view save);

}  // namespace nightshift::night_watch
