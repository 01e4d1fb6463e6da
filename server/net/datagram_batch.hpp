// A batch of datagrams that is sent or received in one system call.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <asio/ip/udp.hpp>
#include <string_view>

#include "shared/net/udp_channel/datagram_cipher.hpp"

namespace nightshift::server {

class DatagramBatch {
 public:
  using Endpoint = asio::ip::udp::endpoint;

  static constexpr std::size_t capacity = 64;

  DatagramBatch() = default;
  // A batch cannot be copied, because its message headers point into the batch.
  DatagramBatch(const DatagramBatch&) = delete;
  DatagramBatch& operator=(const DatagramBatch&) = delete;

  std::size_t size() const { return size_; }
  bool full() const { return size_ == capacity; }

  // Replaces the batch with the datagrams waiting at the socket. Neither receive() nor send()
  // blocks.
  void receive(int socket);
  std::string_view bytes(std::size_t index) const;
  const Endpoint& peer(std::size_t index) const { return slots_[index].peer; }

  // `from` is the local address by which the peer knows this machine.
  void add(std::string_view datagram, const asio::ip::address& from, const Endpoint& to);
  // Sends the datagrams and empties the batch. A datagram that the socket does not accept is lost.
  void send(int socket);

 private:
  struct Slot {
    Endpoint peer;
    iovec span{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
    // One byte more than the longest valid datagram, so that an oversized datagram can be detected.
    std::array<char, net::max_channel_payload + net::seal_bytes + 1> bytes{};
  };

  msghdr& prepare(std::size_t index, std::size_t length, std::size_t peer_length);

  std::array<mmsghdr, capacity> headers_{};
  std::array<Slot, capacity> slots_;
  std::size_t size_ = 0;
};

}  // namespace nightshift::server
