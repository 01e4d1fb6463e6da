// The cycle of each hour: the player leaves the office on a round, a rage begins if time runs out,
// and the hand-over starts the next hour.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

enum class RoundEnd : std::uint8_t { door, capture };

// A new game, at the first hour of the chosen night.
void begin_game(const Context& context, const sim::Choices& choices);

// `night` counts from 0.
void begin_night(const Context& context, std::uint32_t night);

// The round starts as the player clears the office door, which shuts behind them.
void leave_office(const Context& context);
void start_round(const Context& context);

// Counts the round's time, and starts the rage when that runs out.
void run_clock(const Context& context);

// Runs the hand-over, however the round ended. It updates sanity, then the hour, then the hearts,
// then the hour's events.
void end_round(const Context& context, RoundEnd end);

// Ends the round once the death sequence is over.
void finish_capture(const Context& context);

void end_game(const Context& context, Ending ending);

void move_player_to(const Context& context, const Site& site);

}  // namespace nightshift::night_watch
