// What a stand-in does once it has been let in.
#pragma once

#include "server/modes/night_watch/rules/context.hpp"

namespace nightshift::night_watch {

// A stand-in strikes now and then, and only while the player is not there to see who did it.
void make_mischief(const Context& context);

}  // namespace nightshift::night_watch
