// What a mode adds to the language of scenarios. Whatever reads a file throws BadInput.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "server/sim/rules.hpp"
#include "shared/text/toml_reader.hpp"

namespace nightshift::lab::scenarios {

struct Cue;
struct Glossary;
class Guide;
class Moment;
struct Scenario;
struct SceneDraft;
struct Scope;

using Words = std::vector<std::string>;
using Bodies = std::map<std::string, EntityId, std::less<>>;
using Keys = std::span<const std::string_view>;

// Those of a plain hunt, which a mode may build on.
Words hunt_event_kinds();
Words hunt_noise_kinds();

struct Extension {
  // For conditions.
  Words (*event_kinds)() = hunt_event_kinds;
  Words (*noise_kinds)() = hunt_noise_kinds;
  Bodies (*bodies)() = [] { return Bodies(); };  // besides Grinny and the players
  void (*add_words)(Glossary&, const Scope&) = [](Glossary&, const Scope&) {};

  // Its keys at the top of a file, in a [[scene]] and in an [[input]]. Other modes refuse them.
  Keys top_keys;
  Keys scene_keys;
  Keys input_keys;
  void (*read_top)(TomlTable&, Scope&, sim::Choices&) = [](TomlTable&, Scope&, sim::Choices&) {};
  void (*read_scene)(TomlTable&, SceneDraft&) = [](TomlTable&, SceneDraft&) {};
  void (*read_input)(TomlTable&, const Scenario&, Cue&) = [](TomlTable&, const Scenario&, Cue&) {};

  // The choices decide who is in the game, and the seed where each of them starts.
  bool random_starts = false;
  void (*check_scene)(const SceneDraft&, const Scope&, const std::string& file) =
      [](const SceneDraft&, const Scope&, const std::string&) {};
  // Called once the scenes have been set.
  void (*check_scenario)(const Scenario&) = [](const Scenario&) {};

  // For a mode whose cues can have a destination.
  std::unique_ptr<Guide> (*make_guide)(const sim::Rules&, const std::string& destination) = nullptr;

  // A line on how the game stands, for the report of a failure; and its label.
  std::string (*describe)(const Moment&) = nullptr;
  std::string_view subject;
};

inline constexpr Extension no_extension;

}  // namespace nightshift::lab::scenarios
