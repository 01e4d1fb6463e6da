// A link's UDP channel, and the UDP socket that the channel uses when the connection is encrypted.
#pragma once

#include <asio/ip/udp.hpp>
#include <functional>

#include "shared/net/udp_channel/client_channel.hpp"

namespace nightshift::net {

class LinkChannel final : private Outlet {
 public:
  // `write` sends a frame by TCP, and `backed_up` says whether that frame would have to wait.
  LinkChannel(asio::io_context& context, std::function<void(std::string_view)> write,
              std::function<bool()> backed_up)
      : socket_(context), write_(std::move(write)), backed_up_(std::move(backed_up)) {}

  ClientChannel& lane() { return channel_; }

  // Call this before the welcome is read. If the socket cannot be opened, everything goes by TCP.
  void allow_udp(const asio::ip::udp::endpoint& server, std::string secret);

  // The socket's descriptor, for polling; -1 if there is no socket.
  int descriptor() { return socket_.is_open() ? socket_.native_handle() : -1; }

  // Takes the datagrams that have come, and sends what is due. Throws BadMessage.
  void attend(bool readable);

 private:
  void write_frame(std::string_view frame, bool /*replaceable*/) override { write_(frame); }
  void write_datagram(std::string_view datagram) override;
  bool is_backed_up() override { return backed_up_(); }

  asio::ip::udp::socket socket_;
  std::function<void(std::string_view)> write_;
  std::function<bool()> backed_up_;
  ClientChannel channel_{*this};
};

}  // namespace nightshift::net
