// The nightshift-server that a solo or a hosted game runs on. It never outlives this program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift::client {

class LocalServer {
 public:
  // Who may connect besides this client. Guests can only join this client's session, and have no
  // saves. A server for the network can be found by a search of the local network.
  enum class Guests : std::uint8_t { none, this_machine, network };

  explicit LocalServer(std::vector<std::string> flags, Guests guests = Guests::none)
      : flags_(std::move(flags)), guests_(guests) {}
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  // Stops the server, and waits for any guests to fetch their tapes.
  ~LocalServer();

  // Starts the server, unless it is running. The address includes the owner key. Throws as
  // await_listening() does.
  const Address& address();
  // The address that guests use, without the owner key.
  Address join_address();

  // Asks the server to end the game for everyone, and returns without waiting.
  void stop();
  bool is_running();

 private:
  void start(const Address& listen);

  std::vector<std::string> flags_;
  Guests guests_;
  std::optional<process::ChildProcess> process_;
  std::optional<Address> address_;
  std::string fingerprint_;  // of its certificate, if guests come over the network
};

}  // namespace nightshift::client
