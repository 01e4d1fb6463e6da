// The simulation step, as a pure function: no I/O, no clock, and no randomness except from the
// state's generators.
#pragma once

#include <span>

#include "server/sim/command.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Tick 0, with every seat vacant.
State start(const Rules& rules, std::uint64_t seed);

// Applies one command, between ticks. A command that the rules forbid changes nothing.
void apply(const Rules& rules, State& state, const Command& command);

// Takes the commands; then, unless the game is paused or has ended, runs one tick and adds what
// happened to `events`.
void step(const Rules& rules, State& state, std::span<const Command> commands, Events& events);

// Where a body's feet would be at this place; none if it has no floor within a step, or no room.
std::optional<glm::vec3> standing_room(const Rules& rules, const Physique& physique, glm::vec3 at);

bool can_pause(const State& state);

}  // namespace nightshift::sim
