// The closing rings: the maze shrinks a ring at a time, until closing time ends the round.
#pragma once

#include "server/modes/funhouse/rules/context.hpp"

namespace nightshift::funhouse {

// The time until the outer open ring closes, and until the round ends. Each is none until its
// warning has sounded. The middle cell and the ring round it stay open to the end.
std::optional<Ticks> ring_countdown(const ConstContext& context);
std::optional<Ticks> closing_countdown(const ConstContext& context);

// The number of open rings, not counting a ring that is about to close.
std::size_t lasting_rings(const ConstContext& context);

void close_rings(const Context& context);

}  // namespace nightshift::funhouse
