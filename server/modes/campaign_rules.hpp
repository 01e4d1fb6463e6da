// What a session needs from a mode that is played over several nights and saved under a profile.
#pragma once

#include <stdexcept>
#include <string>

#include "server/sim/rules.hpp"

namespace nightshift::modes {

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

// The point in the campaign at which a save resumes.
struct SavePoint {
  sim::Choices choices;
  std::uint32_t hour = 0;
};

struct CampaignProgress {
  enum class Outcome : std::uint8_t { undecided, night_lost, finished };

  Outcome outcome = Outcome::undecided;
  std::uint32_t night = 0;
  std::uint32_t hand_overs = 0;  // a save is due whenever this changes
};

struct CampaignRules {
  std::uint32_t nights = 0;
  // The tuning file that lists the nights. A night omits the keys that it does not want, so the
  // built-in file is never used to fill in defaults for the copy that a replay recorded.
  std::string_view nights_file;

  CampaignProgress (*progress)(const sim::State&);
  std::string (*write_save)(const sim::State&);
  // Throws BadSave.
  SavePoint (*inspect_save)(std::string_view save);
  // The save from which a lost night is tried again, given the save of that night's first hour.
  std::string (*save_for_retry)(const std::string& first_hour, const sim::State& lost);
  // The sandbox's operations; empty unless the game has the sandbox.
  std::vector<std::string> (*sandbox_operations)(const sim::Rules&, const sim::State&);
};

}  // namespace nightshift::modes
