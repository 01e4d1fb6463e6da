// Commands, to and from their form in a replay.
#pragma once

#include "server/sim/command.hpp"

namespace nightshift {

namespace pb {
class Command;
}

void to_proto(const Command& command, pb::Command& out);

// Throws BadMessage.
Command from_proto(const pb::Command& recorded);

}  // namespace nightshift
