// Who is possessed, and the clues that clear the other five.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

Mystery draw_mystery(Random& random);

// It clears tonight's member. Its text calls that one {a}, and {b} one who was cleared before.
void plant_clue(const Context& context, const Occasion& occasion);

void discover(const Context& context, std::size_t clue);

// The first that is still to be found from a source; at one place, if that is given.
std::optional<std::size_t> unfound_clue(const NightState& mode_state, ClueSource source,
                                        std::optional<std::uint32_t> place = std::nullopt);

glm::vec3 place_of_mark(const ConstContext& context, std::size_t clue);

extern const Use mark_use;
extern const Use vcr_use;
extern const Use cabinet_use;

}  // namespace nightshift::night_watch
