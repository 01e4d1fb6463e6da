// The part of Connection that serves a client with a UDP channel.
#include "server/net/connection.hpp"

namespace nightshift::server {

void Connection::open_channel() {
  channel_ = std::make_unique<net::ServerChannel>(
      static_cast<net::Outlet&>(*this), [this](std::string_view frame) {
        delivered_ = true;
        handler_.receive(frame, std::chrono::steady_clock::now());
      });
  DatagramPort& port = host_.datagram_port();
  if (!stream_.encrypted() || !port.is_open()) return;
  std::error_code gone;
  channel_address_.address(socket_.remote_endpoint(gone).address());
  own_address_ = socket_.local_endpoint(gone).address();
  channel_number_ = port.add_channel(std::bind_front(&Connection::take_datagram, this));
  channel_->offer_udp(channel_number_,
                      stream_.export_keys(net::channel_secret_label, net::channel_secret_bytes));
}

// The request handler counts the messages that reach it against the client's limits. The functions
// below count all other messages.

void Connection::take_through_channel(std::string_view frame, session::Instant now) {
  delivered_ = false;
  channel_->take_frame(frame);
  if (!delivered_) usage().take_message(frame.size(), now);
}

void Connection::take_datagram(std::string_view datagram, const DatagramPort::Endpoint& sender) {
  // The sender's host must match the connection's, so that a forged sender address cannot redirect
  // the stream at another machine. The port may change, as it does behind a router.
  if (stage_ != Stage::open || broken_ || sender.address() != channel_address_.address()) return;
  try {
    bool genuine = false;
    delivered_ = false;
    channel_->take_datagram(datagram, [&] {
      genuine = true;
      channel_address_ = sender;
    });
    if (genuine && !delivered_)
      usage().take_message(datagram.size(), std::chrono::steady_clock::now());
    flush();
  } catch (const ops::Refused& refused) {
    turn_away(refused);
  }
}

void Connection::write_datagram(std::string_view datagram) {
  if (broken_ || channel_address_.port() == 0) return;
  host_.datagram_port().send(datagram, own_address_, channel_address_);
  usage().note_sent(datagram.size());
}

}  // namespace nightshift::server
