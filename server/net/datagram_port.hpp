// The server's one UDP socket. It passes each datagram to the UDP channel that the datagram names,
// and never replies itself.
#pragma once

#include <asio/ip/udp.hpp>
#include <functional>
#include <unordered_map>

#include "server/net/datagram_batch.hpp"

namespace nightshift::server {

class DatagramPort {
 public:
  using Endpoint = asio::ip::udp::endpoint;
  using Listener = std::function<void(std::string_view datagram, const Endpoint& sender)>;

  // If the port cannot be bound, logs the cause and leaves the socket closed.
  DatagramPort(const asio::any_io_executor& executor, const Endpoint& local);

  bool is_open() const { return socket_.is_open(); }
  void close();

  // Returns the new UDP channel's number. A listener must not add or remove channels.
  std::uint32_t add_channel(Listener listener);
  void remove_channel(std::uint32_t lane) { channels_.erase(lane); }

  // Queues the datagram, to be sent with any others once the running handler returns. A datagram
  // that the socket has no room for is lost.
  void send(std::string_view datagram, const asio::ip::address& from, const Endpoint& to);

 private:
  void wait();
  void drain();

  asio::ip::udp::socket socket_;
  DatagramBatch incoming_;
  DatagramBatch outgoing_;
  std::unordered_map<std::uint32_t, Listener> channels_;
  std::uint32_t last_channel_ = 0;
};

}  // namespace nightshift::server
