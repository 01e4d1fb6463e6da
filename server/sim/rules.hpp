// All that stays fixed in a game. Games with the same mode, level and tuning share one copy.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/command.hpp"
#include "server/sim/tuning.hpp"
#include "shared/world/solids.hpp"

namespace nightshift {

// Changes whenever the same seed and commands would give another state. Replays record it.
inline constexpr std::uint32_t rules_version = 1;

struct Rules;
class Vantage;

// A level's markers, by meaning. Those that the mode has no use for are left out.
struct Places {
  std::vector<Marker> spawns;
  Marker grinny;
  glm::vec3 exit{0};
  std::size_t tapes_needed = 0;  // to open it
  std::vector<glm::vec3> tapes;
  std::vector<glm::vec3> haunts;
  std::vector<glm::vec3> hiding_places;
  std::vector<Marker> tape_players;
  std::vector<Marker> vents;
  std::any mode_places;  // those of a mode whose systems are a library of their own
};

// An ordered list of systems, what they need and show, and the names of its built-in data.
struct Mode {
  std::string_view name;
  std::string_view level_file;
  std::span<const std::string_view> tuning_files;  // each overrides those before it
  std::span<const std::string_view> script_files;  // one for each of Grinny's behaviours
  bool grinny_has_eyes;                            // else it always knows where the players are

  // Adds to the spawns and Grinny, which every mode has. Throws BadMarkers.
  void (*find_places)(const Level&, const Tuning&, Places&);
  void (*prepare)(const Rules&, State&);
  void (*run_systems)(const Rules&, State&, const EventSink&);
  // These add to what every mode tells a viewer, and Grinny.
  void (*show)(const Rules&, const State&, const Vantage&, View&);
  void (*sense)(const Rules&, const State&, Senses&);

  std::size_t seats = max_players;
  // A mode with no choices, or no interactions of its own, leaves these out.
  void (*begin)(const Rules&, State&, const command::Begin&, const EventSink&) = nullptr;
  void (*act)(const Rules&, State&, const command::Act&, const EventSink&) = nullptr;

  bool campaign = false;  // it is saved under a profile
  // The tuning file that lists a campaign's nights. A night leaves out what it does not want, so
  // this is never laid under a replay's own.
  std::string_view nights_file;
  bool matches = false;  // its Choices name an opponent and the size of a maze
  bool dark = false;     // a player's view has only the bodies that `show` puts in it
  // Which of the scripts is in charge, if there are several.
  std::size_t (*behaviour)(const State&) = nullptr;
  // Where the state decides which ways are open, this takes the place of the navigation mesh. It
  // sets Grinny's turning points, of which the last is where it stops.
  void (*find_route)(const Rules&, const State&, glm::vec3 goal,
                     std::vector<glm::vec3>& corners) = nullptr;
};

// A level's markers cannot be played.
struct BadMarkers : std::runtime_error {
  BadMarkers(const std::string& cause, std::optional<std::size_t> culprit)
      : std::runtime_error(cause), marker(culprit) {}
  std::optional<std::size_t> marker;  // the one to blame, if any
};

// A level's markers of one kind. They throw BadMarkers if there are too few or too many.
std::vector<Marker> markers(const Level& level, const std::string& kind, std::size_t least,
                            std::size_t most);
std::vector<glm::vec3> marker_positions(const Level& level, const std::string& kind,
                                        std::size_t least, std::size_t most);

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
