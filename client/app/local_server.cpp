#include "client/app/local_server.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <csignal>
#include <memory>
#include <stdexcept>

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

// The first IPv4 address that another machine could use. The kernel lists real interfaces before
// the bridges of containers, which are made later.
std::string own_host() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) first = nullptr;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
    return inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
  }
  throw std::runtime_error("this machine is on no IPv4 network");
}

// A server that listens beyond loopback gives it after saying where it listens.
std::string await_fingerprint(ChildProcess& server) {
  constexpr std::string_view start = "join at ";
  while (const std::optional<std::string> line = server.read_line(std::chrono::seconds(5))) {
    if (line->starts_with(start)) return parse_address(line->substr(start.size())).fingerprint;
  }
  throw std::runtime_error("the local server gave no address to join it at");
}

}  // namespace

const Address& LocalServer::address() {
  if (address_ && !process_->wait(std::chrono::milliseconds(0))) return *address_;
  address_.reset();
  if (reach_ == Reach::this_machine) {
    start({.port = 0});
    return *address_;
  }
  // The usual port is the one that a router or a firewall would have been told of.
  try {
    start({"0.0.0.0", default_port});
  } catch (const std::runtime_error&) {
    start({"0.0.0.0", 0});
  }
  return *address_;
}

Address LocalServer::join_address() {
  Address known = address();
  if (reach_ == Reach::this_machine) return known;
  known.host = own_host();
  known.fingerprint = fingerprint_;
  return known;
}

void LocalServer::start(const Address& listen) {
  {
    const ChildrenShielded shielded;
    process_.emplace(local_server_command(flags_, listen));
  }
  address_.emplace(await_listening(*process_)).host = Address().host;
  if (reach_ == Reach::network) fingerprint_ = await_fingerprint(*process_);
}

}  // namespace nightshift
