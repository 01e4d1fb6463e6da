// Listens for clients, and drives every session from one thread.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "server/session/policy.hpp"
#include "server/session/setup.hpp"
#include "shared/text/address.hpp"

namespace nightshift {

struct ServerSettings {
  Address listen;
  Policy policy;
  int max_connections = 10'000;
  std::chrono::milliseconds hello_patience{5000};
  std::string replay_folder;  // with none, a replay lasts until its session's next game
};

// Whether every address of this host is one that only this machine can reach. Throws BadInput.
bool is_loopback(const Address& address);

class Server {
 public:
  // Starts to listen. Throws std::runtime_error, with the cause, if it cannot.
  Server(const ServerSettings& settings, std::vector<std::shared_ptr<const Setup>> setups);
  ~Server();

  // With the port that was picked, if 0 was asked for.
  Address address() const;

  // Serves until SIGINT or SIGTERM; then tells the clients, and returns.
  void run();

  // Has `task` run between ticks, on the thread that serves. Any thread may call this.
  void post(std::function<void()> task);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace nightshift
