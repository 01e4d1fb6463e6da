#include "client/app/interruption.hpp"

#include <atomic>
#include <initializer_list>

namespace nightshift {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool was_interrupted() { return interrupted; }

ChildrenShielded::ChildrenShielded() {
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGINT);
  pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
}

ChildrenShielded::~ChildrenShielded() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

}  // namespace nightshift
