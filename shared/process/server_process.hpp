// Starts a nightshift-server on a loopback port of its own choosing.
#pragma once

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift {

// It names the server that was built or installed with this program, or else one on PATH.
std::vector<std::string> local_server_command(const std::vector<std::string>& flags);

// Waits for that server to say where it listens. Throws BadInput if it refuses its flags, and
// std::runtime_error if it does not start for another reason.
Address await_listening(ChildProcess& server);

}  // namespace nightshift
