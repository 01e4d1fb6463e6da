// Timeouts for a server that has stopped sending messages.
#pragma once

#include <algorithm>
#include <string>

#include "shared/net/link.hpp"

namespace nightshift::client {

inline constexpr double patience_seconds = 10;
inline constexpr int max_messages_in_frame = 4096;

// Caps how much one frame counts towards a timeout, since a stall in this process is not the
// server's fault.
constexpr double counted(double frame_seconds) { return std::min(frame_seconds, 0.25); }

[[noreturn]] inline void give_up_on(const Address& server) {
  throw net::LinkLost("The server at " + to_string(Address{server.host, server.port}) +
                      " does not answer.");
}

}  // namespace nightshift::client
