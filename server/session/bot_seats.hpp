// The seats that the host has filled with bots. A bot is no member of its session: it has no
// client, so it is never the host, is sent nothing, and keeps nobody waiting.
#pragma once

#include "server/session/roster.hpp"
#include "server/session/session_options.hpp"

namespace nightshift::session {

// Whether a bot can play this game, a seat is free for it, and the operator allows another.
bool may_add_bot(const Roster& roster, const SessionOptions& options);

}  // namespace nightshift::session
