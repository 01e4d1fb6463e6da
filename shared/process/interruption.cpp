#include "shared/process/interruption.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace nightshift::process {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> caught = 0;

}  // namespace

std::vector<int> stop_signals() {
  struct sigaction hang_up{};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler == SIG_IGN) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { caught = signal; };
  for (const int signal : stop_signals()) {
    // Only a second Ctrl-C means "stop at once". A closing terminal sends SIGHUP twice, and a
    // supervisor may repeat SIGTERM.
    action.sa_flags = static_cast<int>(signal != SIGINT ? SA_RESTART : SA_RESTART | SA_RESETHAND);
    sigaction(signal, &action, nullptr);
  }
}

bool was_interrupted() { return caught != 0; }

void end_if_interrupted() {
  if (!was_interrupted()) return;
  std::fflush(nullptr);
  std::signal(caught, SIG_DFL);
  std::raise(caught);
}

}  // namespace nightshift::process
