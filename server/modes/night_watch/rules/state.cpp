#include "server/modes/night_watch/rules/state.hpp"

#include "server/sim/field_hasher.hpp"

namespace nightshift::night_watch {

sim::ModeState as_mode_state(NightState state) { return sim::hashed_by_fields(std::move(state)); }

}  // namespace nightshift::night_watch
