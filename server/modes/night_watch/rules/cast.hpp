// The six animatronics: their care, their wandering, their hearts, and the husks that they leave.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

// Only one that stands in its bay is in the player's way, so that none can block a passage.
inline float radius_of(const Member& member) { return member.habit == Habit::home ? 0.4F : 0; }

// At the start of a night, the living are in their bays.
void stand_cast(const Context& context);

// With no member named, or a dead one, these choose among the living by lot.
void need_care(const Context& context, TaskKind care, std::optional<std::uint32_t> member);
void wander(const Context& context, std::optional<std::uint32_t> member);

void move_cast(const Context& context);

// A husk that has its hands on the player, or null.
Member* grasping_husk(const Context& context);

// After a capture every living heart is rolled for. Otherwise only those that are badly neglected.
void roll_hearts(const Context& context, bool capture);
void stop_heart(const Context& context, std::uint32_t member);

// Between rounds: wanderers are still to be fetched, and husks are somewhere else.
void settle_cast(const Context& context);

std::string_view health_of(const ConstContext& context, const Member& member);

extern const Use member_use;

}  // namespace nightshift::night_watch
