#include "client/app/local_server.hpp"

#include <csignal>

#include "shared/process/server_process.hpp"

namespace nightshift {
namespace {

// A child that is started while this lives is deaf to Ctrl-C, which a terminal sends to every
// process of a job. The local server has to outlast it, to hand over the tape.
class ChildrenShielded {
 public:
  ChildrenShielded() {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
  }
  ChildrenShielded(const ChildrenShielded&) = delete;
  ChildrenShielded& operator=(const ChildrenShielded&) = delete;
  ~ChildrenShielded() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

 private:
  sigset_t previous_{};
};

}  // namespace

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
