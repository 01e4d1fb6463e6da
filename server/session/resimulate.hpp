// Plays a replay's commands through the rules again, and compares the outcome tick by tick.
#pragma once

#include <functional>
#include <optional>

#include "server/sim/rules.hpp"
#include "shared/replay/replay.hpp"

namespace nightshift::session {

// Returns the first tick on which the state's hash, the view or the events differ from the
// recording's, if any. Calls `visit` with the state of each tick before that. The replay's rules
// must be of this program's version, and it must not be sealed. Throws BadInput if its level,
// tuning or save cannot be read.
std::optional<Ticks> resimulate(
    replay::Replay& replay, const std::function<void(const sim::Rules&, const sim::State&)>& visit);

}  // namespace nightshift::session
