// Datagrams that cross into or out of the kernel in one call.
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
  // Its headers point into it.
  DatagramBatch(const DatagramBatch&) = delete;
  DatagramBatch& operator=(const DatagramBatch&) = delete;

  std::size_t size() const { return size_; }
  bool full() const { return size_ == capacity; }

  // Replaces what it holds with what waits at the socket. Neither this nor send() waits.
  void receive(int socket);
  std::string_view bytes(std::size_t index) const;
  const Endpoint& peer(std::size_t index) const { return slots_[index].peer; }

  // `from` is the one of this machine's addresses by which the peer knows it.
  void add(std::string_view datagram, const asio::ip::address& from, const Endpoint& to);
  // Empties it. What the socket will not take is lost.
  void send(int socket);

 private:
  struct Slot {
    Endpoint peer;
    iovec span{};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control{};
    // One byte more than the longest, so that a longer one shows.
    std::array<char, net::max_channel_payload + net::seal_bytes + 1> bytes{};
  };

  msghdr& prepare(std::size_t index, std::size_t length, std::size_t peer_length);

  std::array<mmsghdr, capacity> headers_{};
  std::array<Slot, capacity> slots_;
  std::size_t size_ = 0;
};

}  // namespace nightshift::server
