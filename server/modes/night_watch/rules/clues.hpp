// Who is possessed, and the clues that clear the other five.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

Mystery draw_mystery(Random& random);

// The clue clears tonight's member of suspicion. In the clue's text, {a} is that member and {b} is
// a member who was cleared before.
void plant_clue(const Context& context, const Occasion& occasion);

void discover(const Context& context, std::size_t clue);

// The members that its text names.
Facts facts_of(const Clue& clue);

// The first clue from a source that has yet to be found. If a place is given, only clues at that
// place count.
std::optional<std::size_t> unfound_clue(const NightState& mode_state, ClueSource source,
                                        std::optional<std::uint32_t> place = std::nullopt);

glm::vec3 place_of_mark(const ConstContext& context, std::size_t clue);

extern const Use mark_use;
extern const Use vcr_use;
extern const Use cabinet_use;

}  // namespace nightshift::night_watch
