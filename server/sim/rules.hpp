// All that stays fixed in a game. Games with the same mode, level and tuning share one copy.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/state.hpp"
#include "server/sim/tuning.hpp"
#include "shared/world/solids.hpp"

namespace nightshift {

// Changes whenever the same seed and commands would give another state. Replays record it.
inline constexpr std::uint32_t rules_version = 1;

struct Rules;

// An ordered list of systems, and the names of its built-in data.
struct Mode {
  std::string_view name;
  std::string_view level_file;
  std::string_view tuning_file;
  std::string_view script_file;
  void (*run_systems)(const Rules&, State&, const Happenings&);
};

// A level's markers, by meaning.
struct Places {
  std::vector<Marker> spawns;
  Marker grinny;
  glm::vec3 exit{0};
  std::vector<glm::vec3> tapes;
  std::vector<glm::vec3> haunts;
};

inline constexpr std::array<std::string_view, 5> marker_kinds{"player", "grinny", "tape", "haunt",
                                                              "exit"};

// A level's markers cannot be played.
struct BadMarkers : std::runtime_error {
  BadMarkers(const std::string& cause, std::optional<std::size_t> culprit)
      : std::runtime_error(cause), marker(culprit) {}
  std::optional<std::size_t> marker;  // the one to blame, if any
};

struct Rules {
  // Throws BadMarkers.
  Rules(const Mode& game_mode, Level game_level, const Tuning& game_tuning);

  const Mode& mode;
  Level level;
  Tuning tuning;
  Solids solids;
  Places places;
};

}  // namespace nightshift
