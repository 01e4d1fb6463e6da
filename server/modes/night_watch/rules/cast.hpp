// The six animatronics: their care, their wandering, their hearts, and the husks that they leave.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night {

// Only one that stands in its bay is in the player's way, so that none can block a passage.
inline float radius_of(const Member& member) { return member.habit == Habit::home ? 0.4F : 0; }

// At the start of a night, the living are in their bays.
void stand_cast(const Shift& shift);

// With no member named, or a dead one, these choose among the living by lot.
void need_care(const Shift& shift, TaskKind care, std::optional<std::uint32_t> member);
void wander(const Shift& shift, std::optional<std::uint32_t> member);

void move_cast(const Shift& shift);

// A husk that has its hands on the player, or null.
Member* grasping_husk(const Shift& shift);

// After a capture every living heart is rolled for. Otherwise only those that are badly neglected.
void roll_hearts(const Shift& shift, bool capture);
void stop_heart(const Shift& shift, std::uint32_t member);

// Between rounds: wanderers are still to be fetched, and husks are somewhere else.
void settle_cast(const Shift& shift);

std::string_view health_of(const Facts& facts, const Member& member);

extern const Use member_use;

}  // namespace nightshift::night
