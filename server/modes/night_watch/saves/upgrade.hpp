// Migrates saves from release 0.1.0.
#pragma once

#include "server/modes/night_watch/rules/state.hpp"

namespace nightshift::night_watch {

// Gives excuses and answers their facts, which those saves hold only as text.
void recover_facts(NightState& mode_state);

}  // namespace nightshift::night_watch
