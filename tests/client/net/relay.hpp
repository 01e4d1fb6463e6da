// A bad network made of real sockets: it passes one client's TCP and UDP to a server on loopback.
#pragma once

#include <memory>

#include "tests/client/net/bad_network.hpp"

namespace nightshift {

class Relay {
 public:
  Relay(std::uint16_t server_port, const NetworkConditions& weather, Random& seeds);
  ~Relay();

  // On 127.0.0.1, for both protocols.
  std::uint16_t port() const;

  // Takes in what has come, and passes on what is due. It never waits.
  void run(NetworkTime now);

 private:
  struct Sockets;
  std::unique_ptr<Sockets> sockets_;
  BadNetwork network_;
};

}  // namespace nightshift
