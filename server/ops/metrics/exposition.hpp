// The server's figures, as Prometheus reads them. See docs/hosting.md.
#pragma once

#include <string>

#include "server/ops/server_stats.hpp"

namespace nightshift::ops {

// With this process's CPU time and memory added.
std::string exposition(const Reading& reading);

}  // namespace nightshift::ops
