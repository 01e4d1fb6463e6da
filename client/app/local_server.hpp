// The nightshift-server that a solo or a hosted game runs on. It never outlives this program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift {

class LocalServer {
 public:
  enum class Reach : bool { this_machine, network };

  explicit LocalServer(std::vector<std::string> flags, Reach reach = Reach::this_machine)
      : flags_(std::move(flags)), reach_(reach) {}

  // Starts it, unless it is running. Throws as await_listening() does.
  const Address& address();
  // The same server, as those within its reach know it.
  Address join_address();

 private:
  void start(const Address& listen);

  std::vector<std::string> flags_;
  Reach reach_;
  std::optional<ChildProcess> process_;
  std::optional<Address> address_;
  std::string fingerprint_;  // of its certificate, if its reach is the network
};

}  // namespace nightshift
