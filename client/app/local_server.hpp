// The nightshift-server that a solo game runs on. It ends when this program does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/process/child_process.hpp"
#include "shared/text/address.hpp"

namespace nightshift {

class LocalServer {
 public:
  explicit LocalServer(std::vector<std::string> flags) : flags_(std::move(flags)) {}

  // Starts it, unless it is running. Throws as await_listening() does.
  const Address& address();

 private:
  std::vector<std::string> flags_;
  std::optional<ChildProcess> process_;
  std::optional<Address> address_;
};

}  // namespace nightshift
