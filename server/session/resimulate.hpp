// Plays a replay's commands through the rules again, and compares the outcome tick by tick.
#pragma once

#include <functional>
#include <optional>

#include "server/sim/state.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift {

// Returns the first tick on which the state's hash, the view or the events differ from the
// recording's, if any. Calls `visit` with the state of each tick before that. The replay's rules
// must be of this program's version, and it must not be sealed. Throws BadInput if its level,
// tuning or save cannot be read.
std::optional<Ticks> resimulate(Replay& replay, const std::function<void(const Rules&, const State&)>& visit);

}  // namespace nightshift
