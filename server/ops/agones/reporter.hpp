// Reports the server's health and sessions to Agones, from a separate thread.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "server/ops/server_stats.hpp"

namespace nightshift::ops::agones {

struct Settings {
  std::uint16_t port = 9358;  // the sidecar's, on loopback
  std::chrono::milliseconds health_period{2000};
  std::chrono::milliseconds allocation_patience{30'000};
};

// Each round of reports starts with a reading from the game loop, so health pings stop if the loop
// is stuck, but continue if it is only idle. The loop never waits for the sidecar.
class Reporter {
 public:
  Reporter(const Settings& settings, AskForReading ask);
  // Tells Agones that the server has shut down.
  ~Reporter();

 private:
  class Rounds;
  std::unique_ptr<Rounds> rounds_;
};

}  // namespace nightshift::ops::agones
