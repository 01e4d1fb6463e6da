// Answers the clients that search the local network for games. It has no timer, so only a query
// wakes the server.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>

#include "server/ops/rate.hpp"
#include "server/session/session_registry.hpp"
#include "shared/net/discovery/packets.hpp"

namespace nightshift::server {

class DiscoveryPort {
 public:
  // To all clients together. Each asks once a second.
  static constexpr int answers_per_second = 100;

  // If the server cannot or must not be found, logs the cause and opens nothing.
  DiscoveryPort(const asio::any_io_executor& executor, const asio::ip::tcp::endpoint& listening,
                session::GuestAccess guests, const session::SessionRegistry& registry);

  void close();

 private:
  void open(const asio::ip::address_v4& listening);
  void wait();
  void answer(std::string_view datagram);

  const session::SessionRegistry& registry_;
  bool dedicated_;
  std::uint16_t game_port_;
  std::uint64_t id_ = net::discovery::random_id();
  asio::ip::udp::socket queries_;
  asio::ip::udp::socket answers_;
  asio::ip::udp::endpoint asker_;
  net::discovery::PacketBuffer buffer_{};
  ops::Rate rate_;
};

}  // namespace nightshift::server
