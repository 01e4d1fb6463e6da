#include "shared/net/discovery/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

namespace nightshift::net::discovery {
namespace {

asio::ip::address_v4 address_in(const sockaddr* address) {
  return asio::ip::address_v4(
      ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr));
}

}  // namespace

std::vector<Interface> running_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  std::vector<Interface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    found.push_back({address_in(entry->ifa_addr), address_in(entry->ifa_netmask),
                     (entry->ifa_flags & (IFF_MULTICAST | IFF_POINTOPOINT)) == IFF_MULTICAST});
  }
  return found;
}

}  // namespace nightshift::net::discovery
