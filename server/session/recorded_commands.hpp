// Converts commands to and from their form in a replay.
#pragma once

#include "server/sim/command.hpp"

namespace nightshift::pb {
class Command;
}

namespace nightshift::session {

void encode_command(const sim::Command& command, pb::Command& out);

// Throws BadMessage.
sim::Command decode_command(const pb::Command& recorded);

}  // namespace nightshift::session
