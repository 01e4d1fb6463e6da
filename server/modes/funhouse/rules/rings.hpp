// The maze shrinks a ring at a time, and at last it closes.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::maze {

// The time until the outer open ring closes, and until the round ends. Each is none until its
// warning has sounded. The middle cell and the ring round it stay open to the end.
std::optional<Ticks> ring_countdown(const Facts& facts);
std::optional<Ticks> closing_countdown(const Facts& facts);

// The open rings, less one that is about to close.
std::size_t lasting_rings(const Facts& facts);

void close_rings(const Play& play);

}  // namespace nightshift::maze
