// Starts a nightshift-server beside this program; unless told otherwise, on any loopback port.
#pragma once

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift::process {

// Where a server that is started with --private finds its owner's key.
inline constexpr const char* owner_key_variable = "NIGHTSHIFT_OWNER_KEY";

// The program that was built or installed with this one; or else its bare name, to find on PATH.
std::string sibling_program(const std::string& name);

std::vector<std::string> local_server_command(const std::vector<std::string>& flags,
                                              const Address& listen = {.port = 0});

// Waits for that server to say where it listens. Throws BadInput if it refuses its flags, and
// std::runtime_error if it does not start for another reason.
Address await_listening(ChildProcess& server);

}  // namespace nightshift::process
