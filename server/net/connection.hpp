// One client's TCP connection. It passes incoming frames to the request handler, and sends outgoing
// frames.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <memory>

#include "server/net/datagram_port.hpp"
#include "server/net/outbox.hpp"
#include "server/net/tls_offer.hpp"
#include "server/session/request_handler.hpp"
#include "shared/net/tls/byte_stream.hpp"
#include "shared/net/udp_channel/server_channel.hpp"

namespace nightshift::server {

class Connection final : public session::Peer,
                         private net::Outlet,
                         public std::enable_shared_from_this<Connection> {
 public:
  // What a connection needs of the server that it belongs to.
  class Host {
   public:
    virtual ~Host() = default;
    virtual session::SessionRegistry& registry() = 0;
    virtual TlsOffer& tls() = 0;
    virtual DatagramPort& datagram_port() = 0;
    // A request or a departure may have changed which session is due next.
    virtual void sessions_changed() = 0;
    virtual void closed(const std::shared_ptr<Connection>& connection) = 0;
  };

  Connection(asio::ip::tcp::socket socket, Host& host);

  // After this call, the connection's pending operations keep it alive.
  void start(std::chrono::milliseconds hello_patience);

  // Sends the refusal, and then closes.
  void turn_away(const ops::Refused& refused);

  session::RequestHandler& handler() { return handler_; }

  void send(std::string_view frame) override;
  void send_replaceable(std::string_view frame) override;
  void send_speech(std::string_view frame) override;
  void flush() override;
  bool is_own_account() const override;

 private:
  enum class Stage : std::uint8_t { open, parting, closed };

  void read();
  void resume_reading();
  void received(std::size_t count);
  bool choose_transport(std::size_t count);
  void serve_frames();
  void serve_waiting_frames();
  void write_frame(std::string_view frame, bool replaceable) override;
  bool is_backed_up() override;

  // Defined in connection_channel.cpp.
  void open_channel();
  void take_through_channel(std::string_view frame, session::Instant now);
  void take_datagram(std::string_view datagram, const DatagramPort::Endpoint& sender);
  void write_datagram(std::string_view datagram) override;

  void close_soon(std::string reason);
  void close(std::string_view reason);

  asio::ip::tcp::socket socket_;
  asio::steady_timer timer_;
  Host& host_;
  std::string address_;
  session::RequestHandler handler_;
  net::ByteStream stream_{net::max_client_frame};
  Outbox outbox_;
  std::unique_ptr<net::ServerChannel> channel_;  // for a client that asks for deltas
  std::uint32_t channel_number_ = 0;
  DatagramPort::Endpoint channel_address_;
  asio::ip::address own_address_;  // the one that the client connected to
  bool delivered_ = false;         // the UDP channel has passed a request to the request handler
  Stage stage_ = Stage::open;
  std::size_t held_ = 0;  // first bytes that do not yet tell TLS from plain TCP
  bool chosen_ = false;   // the transport is known, so the peer can be answered
  bool on_loopback_ = false;
  bool broken_ = false;   // nothing more can be sent
  bool blocked_ = false;  // waiting for room in the socket
  bool reading_ = false;  // false while the request handler is stalled, so TCP holds the peer back
};

}  // namespace nightshift::server
