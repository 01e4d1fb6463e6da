// Chooses who comes to the booth, from the street or from their work, and whether each is genuine
// or a stand-in.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// A missing guise or name is drawn at random. Both functions return null if there is nobody to
// come.
Visitor* arrive(const Context& context, std::optional<Guise> guise, std::string_view name = {});
Visitor* call_to_exit(const Context& context, std::optional<Guise> guise,
                      std::string_view name = {});

// Each refusal brings one more visitor to a later round, whoever it was that was refused.
void expect_replacement(const Context& context);

bool brings_visitor(const Occasion& occasion);

// Counts the visitors yet to be seen this round: at the booth, on their way, or on the schedule.
int count_unseen(const NightState& mode_state);

// Brings the next visitor on the schedule forward to now.
void call_next(const Context& context);

}  // namespace nightshift::night_watch
