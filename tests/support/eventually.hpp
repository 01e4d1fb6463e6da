// Waits for what another process or thread will do.
#pragma once

#include <thread>

#include "tests/support/running_server.hpp"

namespace nightshift {

template <typename Condition>
bool eventually(Condition holds) {
  const auto deadline = std::chrono::steady_clock::now() + test_patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace nightshift
