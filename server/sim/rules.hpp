// Rules: everything that stays fixed during a game. Games with the same mode, level and tuning
// share one copy.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/command.hpp"
#include "server/sim/tuning.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::sim {

// Changes whenever the same seed and commands would give another state. Replays record it.
inline constexpr std::uint32_t rules_version = 2;

struct Rules;
class Vantage;

// A level's markers, by meaning. Those that the mode has no use for are left out.
struct Places {
  std::vector<Marker> spawns;
  Marker grinny;
  glm::vec3 exit{0};
  std::size_t tapes_needed = 0;  // to open the exit
  std::vector<glm::vec3> tapes;
  std::vector<glm::vec3> haunts;
  std::vector<glm::vec3> hiding_places;
  std::vector<Marker> tape_players;
  std::vector<Marker> vents;
  std::any mode_places;  // whatever else the mode finds in the level
};

// A mode as `step` knows it: its systems, and what it adds to views and to Grinny's senses.
struct ModeRules {
  std::string_view name;
  std::size_t seats = max_players;
  bool grinny_has_eyes = false;  // otherwise it always knows where the players are
  bool dark = false;             // a view lists only the bodies that `fill_view` adds

  // Adds to the spawns and Grinny's place, which every mode has. Throws BadMarkers.
  void (*find_places)(const Level&, const Tuning&, Places&);
  // Sets up the mode's part of a new state.
  void (*prepare)(const Rules&, State&) = [](const Rules&, State&) {};
  // Runs one tick.
  void (*run_systems)(const Rules&, State&, const EventSink&);
  void (*fill_view)(const Rules&, const State&, const Vantage&, View&);
  void (*fill_senses)(const Rules&, const State&, Senses&);

  // The remaining hooks may be null. The first three handle the commands of the same names.
  void (*begin)(const Rules&, State&, const command::Begin&, const EventSink&) = nullptr;
  void (*act)(const Rules&, State&, const command::Act&, const EventSink&) = nullptr;
  void (*preset)(const Rules&, State&, const command::Preset&, const EventSink&) = nullptr;
  // Adds the senses that only Grinny's controller gets.
  void (*complete_senses)(const Rules&, const State&, Senses&) = nullptr;
  // The index of the built-in script that is in charge, if there are several.
  std::size_t (*behaviour)(const State&) = nullptr;
  // Replaces the navigation mesh in a mode where the state decides which ways are open. Sets the
  // corners of Grinny's route; Grinny stops at the last corner.
  void (*find_route)(const Rules&, const State&, glm::vec3 goal,
                     std::vector<glm::vec3>& corners) = nullptr;
  // Goes with `find_route`. How far it is to walk between two points; none if there is no way.
  std::optional<float> (*path_length)(const Rules&, const State&, glm::vec3 from,
                                      glm::vec3 to) = nullptr;
  // Changes a level before anything is made from it.
  void (*adapt_level)(Level&) = nullptr;
  // The doors that Grinny must find a way round.
  DoorSet (*barred_doors)(const Rules&, const State&) = nullptr;
  // Replaces plain earshot, in a mode that hides the players from one another. Where one living
  // player's voice seems to another to come from; none if it does not reach.
  std::optional<glm::vec3> (*carry_voice)(const Rules&, const State&, Seat speaker,
                                          Seat listener) = nullptr;
};

// Thrown if a level's markers make it unplayable.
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
  Rules(const ModeRules& game_mode, Level game_level, const Tuning& game_tuning);

  const ModeRules& mode;
  Level level;
  Tuning tuning;
  Solids solids;
  Places places;
  float bottom;  // a body at or below this height has fallen out of the level
};

}  // namespace nightshift::sim
