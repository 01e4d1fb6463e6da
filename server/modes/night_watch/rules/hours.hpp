// The hour cycle: from the office out on a round, into a rage, and through the hand-over.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night {

enum class RoundEnd : std::uint8_t { door, capture };

// A new game, at the first hour of the chosen night.
void begin_game(const Shift& shift, const Choices& choices);

// `night` is from 0.
void begin_night(const Shift& shift, std::uint32_t night);

// The round starts as the player clears the office door, which shuts behind them.
void leave_office(const Shift& shift);
void start_round(const Shift& shift);

// Counts the round's time, and starts the rage when that runs out.
void run_clock(const Shift& shift);

// The hand-over, from any trigger: sanity, then the hour, then the hearts, then the hour's events.
void end_round(const Shift& shift, RoundEnd end);

// Ends the round once the death sequence is over.
void finish_capture(const Shift& shift);

void end_game(const Shift& shift, Ending ending);

void move_player_to(const Shift& shift, const Site& site);

}  // namespace nightshift::night
