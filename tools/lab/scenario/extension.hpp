// An Extension is what a mode adds to the scenario language. Its functions that read a file throw
// BadInput.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "server/sim/rules.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::lab::scenarios {

struct Cue;
struct Destination;
struct Glossary;
class Guide;
class Moment;
struct Scenario;
struct SceneDraft;
struct Scope;

using Words = std::vector<std::string>;
using Bodies = std::map<std::string, EntityId, std::less<>>;
using Keys = std::span<const std::string_view>;

// The event kinds of a plain hunt, which a mode may add to.
Words hunt_event_kinds();
Words hunt_noise_kinds();
Words hunt_destinations(const sim::Rules&);
std::unique_ptr<Guide> make_mesh_guide(const Scenario&, const sim::Rules&, sim::Seat,
                                       const Destination&);

struct Extension {
  // For conditions.
  Words (*event_kinds)() = hunt_event_kinds;
  Words (*noise_kinds)() = hunt_noise_kinds;
  Bodies (*bodies)() = [] { return Bodies(); };  // besides Grinny and the players
  void (*add_words)(Glossary&, const Scope&) = [](Glossary&, const Scope&) {};

  // The mode's keys at the top of a file, in a [[scene]], in a scene's player and in an [[input]].
  // Other modes refuse these keys.
  Keys top_keys;
  Keys scene_keys;
  Keys player_keys;
  Keys input_keys;
  void (*read_top)(TomlTable&, Scope&, sim::Choices&) = [](TomlTable&, Scope&, sim::Choices&) {};
  void (*read_scene)(TomlTable&, const Scope&, SceneDraft&) = [](TomlTable&, const Scope&,
                                                                 SceneDraft&) {};
  void (*read_player)(TomlTable&, sim::Seat, SceneDraft&) = [](TomlTable&, sim::Seat, SceneDraft&) {
  };
  void (*read_input)(TomlTable&, const Scenario&, Cue&) = [](TomlTable&, const Scenario&, Cue&) {};

  // True if the choices decide who is in the game, and the seed decides where each of them starts.
  bool random_starts = false;
  void (*check_scene)(const SceneDraft&, const Scope&, const std::string& file) =
      [](const SceneDraft&, const Scope&, const std::string&) {};
  // Called once the scenes have been set.
  void (*check_scenario)(const Scenario&) = [](const Scenario&) {};

  // For `walk_to`: the names that it takes besides Grinny's and the players', and the guide.
  Words (*destinations)(const sim::Rules&) = hunt_destinations;
  std::unique_ptr<Guide> (*make_guide)(const Scenario&, const sim::Rules&, sim::Seat,
                                       const Destination&) = make_mesh_guide;

  // A line that describes the game's state in a failure report, and that line's label.
  std::string (*describe)(const Moment&) = nullptr;
  std::string_view subject;
};

inline constexpr Extension no_extension;

}  // namespace nightshift::lab::scenarios
