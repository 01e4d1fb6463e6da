// The six animatronics: their care, their wandering, their hearts, and the husks that they leave.
#pragma once

#include <bit>
#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

// A member blocks the player only while standing in its bay, so that no member can block a passage.
inline float radius_of(const Member& member) { return member.habit == Habit::home ? 0.4F : 0; }

// Puts the living members in their bays, at the start of a night.
void stand_cast(const Context& context);

// If no member is named, or the named member is dead, these choose a living member at random.
void need_care(const Context& context, TaskKind care, std::optional<std::uint32_t> member);
void wander(const Context& context, std::optional<std::uint32_t> member);

void move_cast(const Context& context);

// One tick of following the player. A member that falls more than `leash` behind stops.
void trail_player(const Context& context, std::uint32_t member, float speed, float leash);

bool has_hands_on_player(const ConstContext& context, const Member& member);

// How many more hearts the player can look into tonight.
inline int looks_left(const ConstContext& context) {
  return context.plan().looks - std::popcount(context.mode_state.mystery.looked);
}

// A husk that has its hands on the player, or null.
Member* grasping_husk(const Context& context);

// Rolls for heart failure: for every living member after a capture, and otherwise only for badly
// neglected members.
void roll_hearts(const Context& context, bool capture);
void stop_heart(const Context& context, std::uint32_t member);

// Between rounds: members that are home or returning go to their bays. Wanderers and husks move to
// a free spot, and wanderers still have to be fetched.
void settle_cast(const Context& context);

struct Health {
  std::string_view topic;
  std::string_view words;
};

Health health_of(const ConstContext& context, const Member& member);

extern const Use member_use;

}  // namespace nightshift::night_watch
