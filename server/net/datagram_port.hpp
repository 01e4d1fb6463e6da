// The server's one UDP socket. It hands each datagram to the lane that it names, and answers none.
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

  // If it cannot have the port it logs why, and stays closed.
  DatagramPort(const asio::any_io_executor& executor, const Endpoint& local);

  bool is_open() const { return socket_.is_open(); }
  void close();

  // Returns the new lane's number. A listener may add or remove no lane.
  std::uint32_t add_channel(Listener listener);
  void remove_channel(std::uint32_t lane) { channels_.erase(lane); }

  // It goes, with any others, once the running handler is done. What the socket has no room for
  // is lost.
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
