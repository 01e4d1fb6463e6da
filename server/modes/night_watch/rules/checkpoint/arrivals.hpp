// Who comes to the booth, from the street or from their work, and whether it is really them.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// With no guise or no name, that is drawn by lot. Each is null if there is nobody to come.
Visitor* arrive(const Context& context, std::optional<Guise> guise, std::string_view name = {});
Visitor* call_to_exit(const Context& context, std::optional<Guise> guise,
                      std::string_view name = {});

// Each refusal brings one more visitor to a later round, whoever it was that was refused.
void expect_replacement(const Context& context);

bool brings_visitor(const Occasion& occasion);

// Those who have yet to be seen this round: at the booth, on their way, or on the schedule.
int count_unseen(const NightState& mode_state);

// Brings the next visitor on the schedule forward to now.
void call_next(const Context& context);

}  // namespace nightshift::night_watch
