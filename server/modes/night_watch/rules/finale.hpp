// The finale: the player leads the one that they have named to the van, and learns on the way
// whether they were right.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// Somebody must have been named.
void begin_finale(const Context& context);

// After a capture, the walk starts again from the bay, in the time that is left.
void restart_finale(const Context& context);

void run_finale(const Context& context);

// Whether the one that is led is waiting for the player to come back.
bool is_left_behind(const ConstContext& context);

// The pose in which the one that is led has halted, or nothing.
std::string_view pose_in_finale(const ConstContext& context);

// The one that is led, if it has shown what it is and has its hands on the player; or null.
Member* grasping_suspect(const Context& context);

}  // namespace nightshift::night_watch
