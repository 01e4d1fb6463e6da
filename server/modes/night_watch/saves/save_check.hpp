// Checks that a state read from a save meets the invariants that the rules rely on.
#pragma once

#include "server/modes/night_watch/rules/state.hpp"

namespace nightshift::night_watch {

// These throw BadSave, which names the field.
void require_sound(bool sound, const char* field);
void check_save(NightState& mode_state);

}  // namespace nightshift::night_watch
