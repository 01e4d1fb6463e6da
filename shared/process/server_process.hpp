// Starts nightshift-server as a child process, by default on any free loopback port.
#pragma once

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift::process {

// Where a server that is started with --private finds its owner's key.
inline constexpr const char* owner_key_variable = "NIGHTSHIFT_OWNER_KEY";

// The path of a program that was built or installed with this one; or else its bare name, to be
// found on PATH.
std::string sibling_program(const std::string& name);

std::vector<std::string> local_server_command(const std::vector<std::string>& flags,
                                              const Address& listen = {.port = 0});

// Waits for the server to print its listening address. Throws BadInput if the server refuses its
// flags, and std::runtime_error if it fails to start for another reason.
Address await_listening(ChildProcess& server);

}  // namespace nightshift::process
