// How long a server may say nothing before it is given up.
#pragma once

#include <algorithm>
#include <string>

#include "shared/net/link.hpp"

namespace nightshift::client {

inline constexpr double patience_seconds = 10;
inline constexpr int max_messages_in_frame = 4096;

// A stall of this process is no fault of the server's, so a long frame counts for less.
constexpr double counted(double frame_seconds) { return std::min(frame_seconds, 0.25); }

[[noreturn]] inline void give_up_on(const Address& server) {
  throw net::LinkLost("The server at " + to_string(Address{server.host, server.port}) +
                      " does not answer.");
}

}  // namespace nightshift::client
