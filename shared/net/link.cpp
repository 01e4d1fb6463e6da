#include "shared/net/link.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <mutex>

#include "proto/protocol.pb.h"
#include "shared/net/known_hosts.hpp"
#include "shared/net/link_channel.hpp"
#include "shared/net/tls/byte_stream.hpp"
#include "shared/net/tls/loopback.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::net {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;

constexpr std::size_t max_unsent_bytes = std::size_t{1} << 20U;

bool ends_connection(pb::Refusal::Code code) {
  return (code >= pb::Refusal::BAD_MESSAGE && code <= pb::Refusal::SHUTTING_DOWN) ||
         code == pb::Refusal::TLS_REQUIRED || code == pb::Refusal::TOO_FAST;
}

}  // namespace

class Link::Socket {
 public:
  Socket(const Address& server, bool with_channel)
      : address_(server), server_(to_string(Address{server.host, server.port})) {
    if (with_channel) {
      channel_.emplace(
          context_, [this](std::string_view frame) { unsent_ += frame; },
          [this] { return !unsent_.empty() || stream_.is_backed_up(socket_.native_handle()); });
    }
    resolver_.async_resolve(
        server.host, std::to_string(server.port), tcp::resolver::numeric_service,
        [this](std::error_code error, const tcp::resolver::results_type& endpoints) {
          if (error) {
            finish_connecting(error, {});
            return;
          }
          asio::async_connect(socket_, endpoints,
                              [this](std::error_code failure, const tcp::endpoint& peer) {
                                finish_connecting(failure, peer);
                              });
        });
  }

  void send(const pb::ClientMessage& message) {
    const std::scoped_lock lock(mutex_);
    if (unsent_.size() > max_unsent_bytes) {
      problem_ = fmt::format("The server at {} has stopped reading.", server_);
      return;
    }
    channel_ ? channel_->lane().send(message, Clock::now()) : append_frame(message, unsent_);
    write();
  }

  bool receive(pb::ServerMessage& message, Clock::time_point deadline) {
    const std::scoped_lock lock(mutex_);
    try {
      while (!next_message(message)) {
        if (!problem_.empty()) throw LinkLost(problem_);
        if (!(connected_ ? read(deadline) : keep_connecting(deadline)))
          return next_message(message);
      }
      return true;
    } catch (const BadMessage&) {
      reject_stranger();
    }
  }

  bool offers(const std::string& capability) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::count(offers_, capability) > 0;
  }

  LinkQuality quality() {
    const std::scoped_lock lock(mutex_);
    LinkQuality quality = channel_ ? channel_->lane().quality() : LinkQuality();
    quality.local = local_;
    return quality;
  }

 private:
  bool keep_connecting(Clock::time_point deadline) {
    return context_.poll() > 0 || context_.run_one_until(deadline) > 0;
  }

  void finish_connecting(std::error_code error, const tcp::endpoint& peer) {
    if (!error) socket_.set_option(tcp::no_delay(true), error);
    if (!error) socket_.non_blocking(true, error);
    if (error) problem_ = fmt::format("Cannot connect to {}: {}.", server_, error.message());
    connected_ = !error;
    local_ = connected_ && on_loopback(peer.address());
    if (connected_ && needs_tls(address_, local_)) stream_.connect_tls(TlsContext::for_client());
    write();
  }

  // Ignores a write error. read() finds the failure, after any final messages from the server.
  void write() {
    if (!connected_ || !stream_.wants_to_write(unsent_.size())) return;
    std::error_code ignored;
    unsent_.erase(0, stream_.write(socket_.native_handle(), unsent_, ignored));
  }

  // False if the deadline passes with no frame to read.
  bool read(Clock::time_point deadline) {
    write();
    // Uses poll(), because Asio has no blocking read with a timeout, and its reactor is too slow
    // for a lockstep bot.
    const Clock::time_point wake = channel_ ? std::min(deadline, channel_->lane().due()) : deadline;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(wake - Clock::now());
    std::array<pollfd, 2> watched{
        {{.fd = socket_.native_handle(), .events = POLLIN},
         {.fd = channel_ ? channel_->descriptor() : -1, .events = POLLIN}}};
    if (stream_.wants_to_write(unsent_.size())) watched[0].events |= POLLOUT;
    poll(watched.data(), channel_ ? 2 : 1,
         static_cast<int>(std::max<std::int64_t>(left.count(), 0)));
    if (channel_) {
      channel_->attend(watched[1].revents != 0);
      write();
    }
    if (watched[0].revents == 0) return Clock::now() < deadline;

    std::error_code error;
    const std::span<char> space = stream_.space();
    take(socket_.read_some(asio::buffer(space.data(), space.size()), error));
    if (error && error != asio::error::would_block) {
      problem_ = fmt::format("The connection to the server at {} was lost.", server_);
    }
    return true;
  }

  // The certificate is checked before any message is sent over TLS. If the check fails, none is
  // sent.
  void take(std::size_t count) {
    try {
      const bool was_ready = stream_.ready();
      stream_.received(count);
      if (was_ready || !stream_.ready()) return;
      check_fingerprint(address_, stream_.peer_fingerprint());
      std::error_code gone;
      const tcp::endpoint server = socket_.remote_endpoint(gone);
      if (channel_) {
        channel_->allow_udp({server.address(), server.port()},
                            stream_.export_keys(channel_secret_label, channel_secret_bytes));
      }
    } catch (const TlsError& error) {
      give_up(fmt::format("TLS with the server at {} failed: {}.", server_, error.what()));
    } catch (const LinkError& error) {
      give_up(error.what());
    }
  }

  [[noreturn]] void give_up(std::string problem) {
    problem_ = std::move(problem);
    connected_ = false;
    stream_.discard_frames();
    std::error_code ignored;
    socket_.close(ignored);
    throw LinkError(problem_);
  }

  bool next_message(pb::ServerMessage& message) {
    while (parse_next(message)) {
      if (message.has_refusal() && (!welcomed_ || ends_connection(message.refusal().code()))) {
        throw LinkError(plain_text(message.refusal().reason()));
      }
      if (welcomed_) return true;
      if (!message.has_welcome()) reject_stranger();
      if (message.welcome().version() != protocol_version) {
        throw LinkError(
            fmt::format("The server speaks protocol version {}, and this client version {}.",
                        message.welcome().version(), protocol_version));
      }
      welcomed_ = true;
      const auto& offered = message.welcome().capabilities();
      offers_.assign(offered.begin(), offered.end());
    }
    return false;
  }

  bool parse_next(pb::ServerMessage& message) {
    while (!channel_ || !channel_->lane().next(message)) {
      const std::optional<std::string_view> frame = next_frame();
      if (!frame) return false;
      if (channel_) {
        channel_->lane().take_frame(*frame, Clock::now());
      } else if (parse_server_frame(*frame, message)) {
        break;
      } else {
        reject_stranger();
      }
    }
    return true;
  }

  std::optional<std::string_view> next_frame() {
    try {
      return stream_.next_frame();
    } catch (const FrameTooLarge&) {
      reject_stranger();
    }
  }

  [[noreturn]] void reject_stranger() const {
    throw LinkError(fmt::format("What answers at {} is not a NIGHT SHIFT server.", server_));
  }

  std::mutex mutex_;
  Address address_;
  std::string server_;  // as error messages name it
  asio::io_context context_{1};
  tcp::resolver resolver_{context_};
  tcp::socket socket_{context_};
  ByteStream stream_{max_server_frame};
  std::optional<LinkChannel> channel_;
  std::string unsent_;
  std::string problem_;
  bool connected_ = false;
  bool local_ = false;
  bool welcomed_ = false;
  std::vector<std::string> offers_;  // the server's capabilities
};

Link::Link(const Address& server, const std::vector<std::string>& capabilities)
    : socket_(std::make_unique<Socket>(server,
                                       std::ranges::count(capabilities, capability::deltas) > 0)) {
  pb::ClientMessage message;
  pb::Hello& hello = *message.mutable_hello();
  hello.set_version(protocol_version);
  hello.set_owner_key(server.owner_key);
  for (const std::string& name : capabilities) hello.add_capabilities(name);
  send(message);
}

Link::~Link() = default;

void Link::send(const pb::ClientMessage& message) { socket_->send(message); }

bool Link::server_offers(const std::string& capability) const {
  return socket_->offers(capability);
}

LinkQuality Link::quality() const { return socket_->quality(); }

bool Link::receive(pb::ServerMessage& message, std::chrono::milliseconds patience) {
  return socket_->receive(message, Clock::now() + patience);
}

}  // namespace nightshift::net
