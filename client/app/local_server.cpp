#include "client/app/local_server.hpp"

#include "client/app/interruption.hpp"
#include "shared/process/server_process.hpp"

namespace nightshift {

const Address& LocalServer::address() {
  if (address_ && !process_->wait(std::chrono::milliseconds(0))) return *address_;
  address_.reset();
  {
    const ChildrenShielded shielded;
    process_.emplace(local_server_command(flags_));
  }
  return address_.emplace(await_listening(*process_));
}

}  // namespace nightshift
