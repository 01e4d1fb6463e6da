// Tells a peer on this machine from one across a network.
#pragma once

#include <asio/ip/address.hpp>

namespace nightshift::net {

// An IPv6 socket shows an IPv4 peer as ::ffff:127.0.0.1, which Asio does not take for loopback.
inline bool on_loopback(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).is_loopback();
  return address.is_loopback();
}

}  // namespace nightshift::net
