// Formats the server's metrics for Prometheus. See docs/hosting.md.
#pragma once

#include <string>

#include "server/ops/server_stats.hpp"

namespace nightshift::ops {

// The output also includes this process's CPU time and memory.
std::string exposition(const Reading& reading);

}  // namespace nightshift::ops
