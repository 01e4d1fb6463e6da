// Network namespaces for a test, so that its discovery packets cannot reach a real network.
#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include <system_error>

#include "tests/support/running_server.hpp"

namespace nightshift {
namespace own_network {

inline constexpr const char* outer_variable = "OUTER_NETWORK_NAMESPACE";
inline constexpr const char* current_namespace = "/proc/thread-self/ns/net";

inline void check(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::system_category(), call);
}

inline void ip(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "ip");
  if (const Finished done = run_to_end(arguments); done.status != 0)
    throw std::runtime_error("ip failed: " + done.errors);
}

inline void rerun_current_test(const std::string& outer) {
  std::vector<std::string> command{"unshare", "--map-root-user", "--net", "--mount", "true"};
  if (const Finished trial = run_to_end(command); trial.status != 0)
    GTEST_SKIP() << "this account cannot make namespaces: " << trial.errors;
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  command.back() = std::filesystem::read_symlink("/proc/self/exe");
  command.push_back(std::string("--gtest_filter=") + test.test_suite_name() + "." + test.name());
  process::ChildProcess run(command, {.environment = {outer_variable + ("=" + outer),
                                                      "GTEST_TOTAL_SHARDS", "GTEST_SHARD_INDEX"}});
  std::string output;
  while (const auto line = run.read_line(5 * test_patience)) output += *line + "\n";
  EXPECT_EQ(run.wait(test_patience), 0) << output;
  EXPECT_NE(output.find("[  PASSED  ] 1 test."), std::string::npos);
}

}  // namespace own_network

// Start a test with `if (reran_in_own_network()) return;`. The rest of the test then runs in a
// second process, whose network has only a loopback interface.
inline bool reran_in_own_network() {
  const std::string here = std::filesystem::read_symlink(own_network::current_namespace);
  const char* outer = std::getenv(own_network::outer_variable);
  if (outer == nullptr || outer == here) {
    own_network::rerun_current_test(here);
    return true;
  }
  own_network::ip({"link", "set", "lo", "up"});
  // Xvfb cannot see the real network's displays from here, and would replace their sockets.
  if (const char* sockets = "/tmp/.X11-unix"; std::filesystem::exists(sockets))
    own_network::check(mount("none", sockets, "tmpfs", 0, nullptr), "mount");
  return false;
}

// Another network namespace, with no route but those of its cables. Only a test that runs in its
// own network may make one.
class LanMachine {
 public:
  LanMachine() {
    const Visit visit;
    own_network::check(unshare(CLONE_NEWNET), "unshare");
    namespace_ = open(own_network::current_namespace, O_RDONLY | O_CLOEXEC);
    own_network::ip({"link", "set", "lo", "up"});
  }
  LanMachine(const LanMachine&) = delete;
  LanMachine& operator=(const LanMachine&) = delete;
  ~LanMachine() { close(namespace_); }

  // The sockets and the processes that `action` makes stay on this machine.
  auto run(auto action) const {
    const Visit visit;
    own_network::check(setns(namespace_, CLONE_NEWNET), "setns");
    return action();
  }

  void ip(const std::vector<std::string>& arguments) const {
    run([&] { own_network::ip(arguments); });
  }

  // Joins two machines by a veth pair, whose ends both have this name. Each address is
  // ADDRESS/BITS.
  void plug(const std::string& cable, const std::string& address, const LanMachine& other,
            const std::string& others_address) const {
    ip({"link", "add", "name", cable, "type", "veth", "peer", "name", cable, "netns",
        "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(other.namespace_)});
    for (const auto& [machine, own] : {std::pair(this, address), {&other, others_address}}) {
      machine->ip({"address", "add", own, "dev", cable});
      machine->ip({"link", "set", cable, "up"});
    }
  }

 private:
  // Returns this thread to the namespace that it was in.
  class Visit {
   public:
    Visit() = default;
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() {
      setns(home_, CLONE_NEWNET);
      close(home_);
    }

   private:
    int home_ = open(own_network::current_namespace, O_RDONLY | O_CLOEXEC);
  };

  int namespace_ = -1;
};

}  // namespace nightshift
