// How a game is won: the players finish the tapes, and then reach the exit.
#pragma once

#include "server/sim/rules.hpp"

namespace nightshift::sim {

// Marks a tape as done, and returns the number of tapes done.
std::uint32_t count_tape(Progress& progress, std::size_t tape);

// Call it after each tape: the last one opens the exit.
void open_exit(const Rules& rules, Progress& progress, const EventSink& events);

void collect_tapes(const Rules& rules, std::span<const glm::vec3> tapes, Progress& progress,
                   const Players& players, const DoorSet& open, const EventSink& events);

// A bot cannot leave while a person is still in the game, since its escape would end that game.
void escape(const Rules& rules, Players& players, const Progress& progress, const DoorSet& open,
            const EventSink& events);

}  // namespace nightshift::sim
