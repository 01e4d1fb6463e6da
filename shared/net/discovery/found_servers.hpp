// The servers that have lately answered a client's queries. It uses no sockets and no clock.
#pragma once

#include <vector>

#include "shared/net/discovery/packets.hpp"
#include "shared/text/address.hpp"

namespace nightshift::net::discovery {

struct FoundServer {
  // It has no fingerprint, so joining it cannot replace the one in known_hosts.
  Address address;
  pb::DiscoveryAnswer answer;  // the latest; its text is not sanitised
  double age = 0;              // of that answer, in seconds
};

class FoundServers {
 public:
  static constexpr std::size_t capacity = 32;
  static constexpr double lifetime_seconds = 4.5;  // Wi-Fi often loses a few queries in a row

  explicit FoundServers(std::uint64_t nonce) : nonce_(nonce) {}

  // Ignores anything but an answer that carries the nonce, and a new server if the list is full.
  void take(std::string_view datagram, const std::string& sender_host);
  // Forgets the servers that have been silent for too long.
  void let_pass(double seconds);

  // In the order in which they were found.
  const std::vector<FoundServer>& all() const { return servers_; }

 private:
  std::uint64_t nonce_;
  std::vector<FoundServer> servers_;
};

}  // namespace nightshift::net::discovery
