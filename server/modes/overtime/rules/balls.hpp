// Balls from the ball pit, which a player throws to make a noise somewhere else.
#pragma once

#include "server/modes/overtime/rules/context.hpp"

namespace nightshift::overtime {

// Fills a player's pockets in the ball pit, throws on a press, and moves the ball that was thrown.
void play_ball(const Context& context, sim::Seat seat);

void sense_balls(const ConstContext& context, Senses& senses);

constexpr EntityId ball_entity(sim::Seat seat) { return EntityId(300 + sim::index_of(seat)); }

}  // namespace nightshift::overtime
