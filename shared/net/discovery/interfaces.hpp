// This machine's IPv4 addresses that other machines could use.
#pragma once

#include <asio/ip/address_v4.hpp>
#include <vector>

namespace nightshift::net::discovery {

struct Interface {
  asio::ip::address_v4 address;
  asio::ip::address_v4 netmask;
  bool is_shared_link = false;  // such as Ethernet or Wi-Fi, and not a tunnel to one peer

  bool has_neighbour(const asio::ip::address_v4& other) const {
    return ((address.to_uint() ^ other.to_uint()) & netmask.to_uint()) == 0;
  }
};

// Those that are running, other than loopback. The kernel lists real interfaces before the bridges
// of containers, which are made later.
std::vector<Interface> running_interfaces();

}  // namespace nightshift::net::discovery
