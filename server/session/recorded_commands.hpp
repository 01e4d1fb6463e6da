// Commands, to and from their form in a replay.
#pragma once

#include "server/sim/command.hpp"

namespace nightshift {

namespace pb {
class Command;
}

void encode_command(const Command& command, pb::Command& out);

// Throws BadMessage.
Command decode_command(const pb::Command& recorded);

}  // namespace nightshift
