#include "shared/process/interruption.hpp"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <initializer_list>

namespace nightshift {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> caught = 0;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { caught = signal; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool was_interrupted() { return caught != 0; }

void end_if_interrupted() {
  if (!was_interrupted()) return;
  std::fflush(nullptr);
  std::raise(caught);
}

}  // namespace nightshift
