// One client's TCP socket: frames in to its conversation, and frames out.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <memory>

#include "server/net/outbox.hpp"
#include "server/net/tls_offer.hpp"
#include "server/session/conversation.hpp"
#include "shared/tls/byte_stream.hpp"

namespace nightshift {

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  // What a connection needs of the server that it belongs to.
  class Host {
   public:
    virtual ~Host() = default;
    virtual Lobby& lobby() = 0;
    virtual TlsOffer& tls() = 0;
    // A request or a departure may have changed which session is due next.
    virtual void lobby_changed() = 0;
    virtual void closed(const std::shared_ptr<Connection>& connection) = 0;
  };

  Connection(asio::ip::tcp::socket socket, Host& host);

  // From here on, its pending operations keep it alive.
  void start(std::chrono::milliseconds hello_patience);

  // Sends the refusal, and then closes.
  void turn_away(const Refused& refused);

  Conversation& conversation() { return conversation_; }

  void send(std::string_view frame) override;
  void send_replaceable(std::string_view frame) override;
  void flush() override;

 private:
  enum class Stage : std::uint8_t { open, parting, closed };

  void read();
  void received(std::size_t count);
  bool choose_transport(std::size_t count);
  void serve_frames();
  void close_soon(std::string reason);
  void close(std::string_view reason);

  asio::ip::tcp::socket socket_;
  asio::steady_timer timer_;
  Host& host_;
  std::string address_;
  Conversation conversation_;
  ByteStream stream_{max_client_frame};
  Outbox outbox_;
  Stage stage_ = Stage::open;
  std::size_t held_ = 0;  // first bytes that do not yet tell TLS from plain TCP
  bool chosen_ = false;   // they have, so the peer can be answered in kind
  bool on_loopback_ = false;
  bool broken_ = false;   // nothing more can be sent
  bool blocked_ = false;  // waiting for room in the socket
};

}  // namespace nightshift
