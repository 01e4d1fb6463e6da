// Carries out the night's schedule by the clock.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Carries out what is scheduled for the start of this hour, and draws random times for the rest of
// the round's schedule.
void strike_hour(const Context& context);

// Schedules an occasion for later in this round, and no later than the round's last second.
void put_on_agenda(const Context& context, Occasion occasion);

// Does what has fallen due. While the player has nothing to do, the rest is brought forward.
void run_agenda(const Context& context);

// When a round ends early, its mail, clues and deliveries still come. The rest is dropped.
void close_agenda(const Context& context);

void carry_out(const Context& context, const Occasion& occasion);

}  // namespace nightshift::night_watch
