// Serves /metrics and /healthz over HTTP, on threads that sleep until they are asked.
#pragma once

#include <memory>

#include "server/ops/server_stats.hpp"
#include "shared/text/address.hpp"

namespace nightshift::ops {

// Each request waits for a reading from the game loop, so a loop that is stuck fails both pages.
// The loop only copies numbers: it holds no lock, formats nothing and waits for nobody.
class MetricsEndpoint {
 public:
  // Throws std::runtime_error if it cannot listen.
  MetricsEndpoint(const Address& address, AskForReading ask);
  ~MetricsEndpoint();

  // The listening address. If port 0 was asked for, this has the port that the system picked.
  const Address& address() const { return address_; }

 private:
  class Http;
  Address address_;
  std::unique_ptr<Http> http_;
};

}  // namespace nightshift::ops
