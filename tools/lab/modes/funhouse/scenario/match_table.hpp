// Reads a Funhouse scenario's opponent and maze size.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "tools/lab/scenario/scene.hpp"
#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

// All of these throw BadInput.

// The opponent also decides the scope's players.
void read_match(TomlTable& top, Scope& scope, sim::Choices& choices);

// The rules choose a round's starting places from the seed, so a scene can rely only on the places
// that it sets.
void check_maze_scene(const SceneDraft& scene, const Scope& scope, const std::string& file);

}  // namespace nightshift::lab::scenarios
