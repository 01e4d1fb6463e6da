// Reads whom a Funhouse scenario is played against, and in how large a maze.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "tools/lab/scenario/scene.hpp"
#include "tools/lab/scenario/vocabulary.hpp"

namespace nightshift::lab::scenarios {

// All of these throw BadInput.

// The opponent also decides the scope's players.
void read_match(TomlTable& top, Scope& scope, sim::Choices& choices);

// The rules draw where a round starts from its seed, so a scene can rely on no place that it does
// not give.
void check_maze_scene(const SceneDraft& scene, const Scope& scope, const std::string& file);

}  // namespace nightshift::lab::scenarios
