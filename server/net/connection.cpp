#include "server/net/connection.hpp"

#include <fmt/core.h>
#include <netinet/tcp.h>

#include <asio/post.hpp>

#include "shared/net/tls/loopback.hpp"
#include "shared/process/local_peer.hpp"
#include "shared/text/address.hpp"
#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;

// Enough for the largest frame. Only a peer that has stopped reading comes near it.
constexpr std::size_t max_outbox_bytes = net::max_server_frame;

// How long a peer that has been turned away is given to read the reason.
constexpr std::chrono::milliseconds parting_time{500};

// By default the kernel would queue megabytes, which is minutes of stale snapshots.
constexpr int socket_buffer_bytes = 64 * 1024;

// The first two bytes of a TLS handshake. A plain frame of 22 bytes has the same first byte, but
// never the second, which would be protobuf's field 0.
constexpr std::string_view tls_opening = "\x16\x03";

// A machine that has lost its power or its network sends nothing. By default the kernel would take
// from 15 minutes to 2 hours to drop the connection, while the player stood idle in the game.
void give_up_on_silence(tcp::socket& socket) {
  constexpr int probe_seconds = 3;
  constexpr int patience_milliseconds = 15'000;
  for (const auto& [option, value] : {std::pair(TCP_KEEPIDLE, probe_seconds),
                                      {TCP_KEEPINTVL, probe_seconds},
                                      {TCP_USER_TIMEOUT, patience_milliseconds}}) {
    setsockopt(socket.native_handle(), IPPROTO_TCP, option, &value, sizeof value);
  }
}

}  // namespace

Connection::Connection(tcp::socket socket, Host& host)
    : socket_(std::move(socket)),
      timer_(socket_.get_executor()),
      host_(host),
      handler_(host.registry(), *this, [this] { serve_waiting_frames(); }) {}

void Connection::start(std::chrono::milliseconds hello_patience) {
  std::error_code error;
  const tcp::endpoint remote = socket_.remote_endpoint(error);
  address_ = to_string(Address{remote.address().to_string(), remote.port()});
  on_loopback_ = net::on_loopback(remote.address());
  if (!error) socket_.set_option(tcp::no_delay(true), error);
  if (!error) socket_.set_option(tcp::socket::keep_alive(true), error);
  if (!error) socket_.set_option(tcp::socket::send_buffer_size(socket_buffer_bytes), error);
  if (!error) socket_.non_blocking(true, error);
  if (error) {
    close(error.message());
    return;
  }
  if (!on_loopback_) give_up_on_silence(socket_);
  log_debug(fmt::format("{} connected", address_), {{"peer", address_}});
  timer_.expires_after(hello_patience);
  timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
    if (cancelled || self->handler_.greeted()) return;
    self->turn_away({pb::Refusal::HELLO_EXPECTED, "No hello came in time."});
  });
  resume_reading();
}

void Connection::turn_away(const ops::Refused& refused) {
  if (stage_ != Stage::open) return;
  log_info(fmt::format("{} disconnected: {}", address_, refused.what()), {{"peer", address_}});
  handler_.end(Clock::now());
  host_.sessions_changed();
  send_message(refused.answer_to(0));
  stage_ = Stage::parting;
  flush();
  resume_reading();
  timer_.expires_after(parting_time);
  timer_.async_wait([self = shared_from_this()](std::error_code cancelled) {
    if (cancelled) return;
    // A peer that has sent nothing can only be answered over plain TCP.
    self->chosen_ = true;
    self->flush();
    self->close("turned away");
  });
}

void Connection::send(std::string_view frame) {
  channel_ ? channel_->send(frame) : write_frame(frame, false);
}

void Connection::send_replaceable(std::string_view frame) {
  channel_ ? channel_->send_snapshot(frame) : write_frame(frame, true);
}

void Connection::send_speech(std::string_view frame) {
  if (channel_) {
    channel_->send_speech(frame);
  } else if (!is_backed_up()) {
    write_frame(frame, false);
  }
  flush();
}

bool Connection::is_backed_up() {
  return blocked_ || stream_.is_backed_up(socket_.native_handle());
}

void Connection::write_frame(std::string_view frame, bool replaceable) {
  if (broken_) return;
  if (replaceable) {
    outbox_.replace(frame);
    return;
  }
  outbox_.add(frame);
  if (outbox_.waiting().size() > max_outbox_bytes) {
    log_info(fmt::format("{} dropped: it has stopped reading", address_), {{"peer", address_}});
    close_soon("dropped");
  }
}

void Connection::flush() {
  if (broken_ || blocked_ || !chosen_ || !stream_.wants_to_write(outbox_.waiting().size())) return;
  std::error_code error;
  const std::size_t written = stream_.write(socket_.native_handle(), outbox_.waiting(), error);
  outbox_.sent(written);
  usage().note_sent(written);
  if (error) {
    close_soon(error.message());
  } else if (stream_.wants_to_write(outbox_.waiting().size())) {
    blocked_ = true;
    socket_.async_wait(tcp::socket::wait_write, [self = shared_from_this()](std::error_code) {
      self->blocked_ = false;
      self->flush();
    });
  } else if (stage_ == Stage::parting && stream_.ready()) {
    stream_.finish(socket_.native_handle());
  }
}

void Connection::read() {
  const std::span<char> space = stream_.space().subspan(held_);
  socket_.async_read_some(asio::buffer(space.data(), space.size()),
                          [self = shared_from_this()](std::error_code error, std::size_t count) {
                            if (error) {
                              self->close(error.message());
                              return;
                            }
                            self->received(count);
                            self->reading_ = false;
                            self->resume_reading();
                          });
}

void Connection::resume_reading() {
  if (stage_ != Stage::closed && !handler_.stalled() && !std::exchange(reading_, true)) read();
}

bool Connection::is_own_account() const {
  std::error_code gone;
  const tcp::endpoint peer = socket_.remote_endpoint(gone);
  const tcp::endpoint own = socket_.local_endpoint(gone);
  return on_loopback_ && process::is_own_account({peer.address().to_string(), peer.port()},
                                                 {own.address().to_string(), own.port()});
}

void Connection::received(std::size_t count) {
  if (broken_) return;
  try {
    count += std::exchange(held_, 0);
    if (!chosen_ && !choose_transport(count)) return;
    stream_.received(count);
  } catch (const std::runtime_error& error) {
    log_info(fmt::format("{} disconnected: TLS failed: {}", address_, error.what()),
             {{"peer", address_}});
    std::error_code ignored;
    stream_.write(socket_.native_handle(), {}, ignored);  // TLS's own alert, if it has one
    close_soon("TLS failed");
    return;
  }
  if (stage_ == Stage::open) {
    serve_frames();
    return;
  }
  // A parting peer's bytes are read and thrown away. Closing with some unread would reset the
  // connection, and the peer might never see the refusal.
  stream_.discard_frames();
  flush();
}

// Chooses TLS or plain TCP from the first bytes. Returns false if too few have arrived to tell.
bool Connection::choose_transport(std::size_t count) {
  const std::string_view first(stream_.space().data(), count);
  if (first == tls_opening.substr(0, 1)) {
    held_ = count;
    return false;
  }
  chosen_ = true;
  if (first.starts_with(tls_opening)) {
    stream_.accept_tls(host_.tls().context());
  } else if (!host_.tls().allows_plain(on_loopback_)) {
    turn_away(
        {pb::Refusal::TLS_REQUIRED, "This server takes only TLS: start its address with tls://."});
  }
  return true;
}

void Connection::serve_frames() {
  try {
    const session::Instant now = Clock::now();
    while (!broken_ && !handler_.stalled()) {
      const std::optional<std::string_view> frame = stream_.next_frame();
      if (!frame) break;
      if (!handler_.greeted() && net::asks_for_channel(*frame)) open_channel();
      channel_ ? take_through_channel(*frame, now) : handler_.receive(*frame, now);
    }
    flush();
    host_.sessions_changed();
  } catch (const net::FrameTooLarge&) {
    turn_away({pb::Refusal::FRAME_TOO_LARGE,
               fmt::format("The limit for a frame is {} bytes.", net::max_client_frame)});
  } catch (const ops::Refused& refused) {
    turn_away(refused);
  }
}

void Connection::serve_waiting_frames() {
  if (broken_) return;
  try {
    handler_.go_on(Clock::now());
  } catch (const ops::Refused& refused) {
    turn_away(refused);
    return;
  }
  serve_frames();
  resume_reading();
}

// The close is deferred because a session may be in the middle of a broadcast, and must not lose a
// member during it.
void Connection::close_soon(std::string reason) {
  broken_ = true;
  asio::post(socket_.get_executor(),
             [self = shared_from_this(), why = std::move(reason)] { self->close(why); });
}

void Connection::close(std::string_view reason) {
  if (stage_ == Stage::closed) return;
  stage_ = Stage::closed;
  broken_ = true;
  log_debug(fmt::format("{} disconnected: {}", address_, reason), {{"peer", address_}});
  handler_.end(Clock::now());
  host_.sessions_changed();
  timer_.cancel();
  host_.datagram_port().remove_channel(channel_number_);
  std::error_code ignored;
  socket_.close(ignored);
  host_.closed(shared_from_this());
}

}  // namespace nightshift::server
