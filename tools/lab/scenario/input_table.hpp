// Reads one [[input]] of a scenario's file, and the keys that it shares with a scene.
#pragma once

#include "shared/text/toml_reader.hpp"
#include "tools/lab/scenario/scenario.hpp"

namespace nightshift::lab::scenarios {

// All of these throw BadInput.

// The scenario's scope and duration must have been read.
void add_cue(TomlTable& table, Scenario& scenario);

// Checks the cues' destinations, and makes what their guides need. The scenes must have been set.
void prepare_walks(Scenario& scenario);

std::optional<glm::vec3> read_point(TomlTable& table, std::string_view key);
std::optional<Facing> read_facing(TomlTable& table, EntityId who, const Scope& scope);
void require_player(const TomlTable& table, std::string_view key, sim::Seat seat,
                    const Scope& scope);
}  // namespace nightshift::lab::scenarios
