// Describes a game of Night Watch to a spectator. All output is plain text.
#pragma once

#include "shared/modes/night_watch/kinds.hpp"
#include "tools/lab/spectate/readout.hpp"

namespace nightshift::lab::spectate {

// As in "night 2, 06:04, round, 5:31 left".
std::string stage_of(const View& view);

// The gauges, where the player is and what they hold, the cast, the crew and the objectives.
std::vector<Fact> night_facts(const Level& level, const View& view);

// What an entity of any mode is called on a map, such as "walrus" or "winding key".
std::string name_of(const Entity& entity);

bool is_fixture(const Entity& entity);

}  // namespace nightshift::lab::spectate
