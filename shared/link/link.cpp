#include "shared/link/link.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "proto/protocol.pb.h"
#include "shared/text/plain_text.hpp"
#include "shared/wire/framing.hpp"

namespace nightshift {
namespace {

using asio::ip::tcp;
using Clock = std::chrono::steady_clock;

constexpr std::size_t max_unsent_bytes = std::size_t{1} << 20U;

bool ends_connection(pb::Refusal::Code code) {
  return code >= pb::Refusal::BAD_MESSAGE && code <= pb::Refusal::SHUTTING_DOWN;
}

}  // namespace

class Link::Socket {
 public:
  explicit Socket(const Address& server) : server_(to_string(server)) {
    resolver_.async_resolve(
        server.host, std::to_string(server.port), tcp::resolver::numeric_service,
        [this](std::error_code error, const tcp::resolver::results_type& endpoints) {
          if (error) {
            finish_connecting(error);
            return;
          }
          asio::async_connect(socket_, endpoints,
                              [this](std::error_code failure, const tcp::endpoint&) {
                                finish_connecting(failure);
                              });
        });
  }

  void send(const pb::ClientMessage& message) {
    if (unsent_.size() > max_unsent_bytes) {
      problem_ = fmt::format("The server at {} has stopped reading.", server_);
      return;
    }
    append_frame(message, unsent_);
    write();
  }

  bool receive(pb::ServerMessage& message, Clock::time_point deadline) {
    while (true) {
      if (next_message(message)) return true;
      if (!problem_.empty()) throw LinkError(problem_);
      if (!(connected_ ? read(deadline) : keep_connecting(deadline))) return false;
    }
  }

 private:
  bool keep_connecting(Clock::time_point deadline) {
    return context_.poll() > 0 || context_.run_one_until(deadline) > 0;
  }

  void finish_connecting(std::error_code error) {
    if (!error) socket_.set_option(tcp::no_delay(true), error);
    if (!error) socket_.non_blocking(true, error);
    if (error) problem_ = fmt::format("Cannot connect to {}: {}.", server_, error.message());
    connected_ = !error;
    write();
  }

  // A failure is left for read() to find, after any last words from the server.
  void write() {
    if (!connected_ || unsent_.empty()) return;
    std::error_code ignored;
    unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), ignored));
  }

  // False if the deadline passes with nothing to read.
  bool read(Clock::time_point deadline) {
    write();
    // Asio has no blocking read with a time limit, and its reactor costs a lockstep bot dearly.
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd watched{.fd = socket_.native_handle(), .events = POLLIN};
    if (!unsent_.empty()) watched.events |= POLLOUT;
    if (poll(&watched, 1, static_cast<int>(std::max<std::int64_t>(left.count(), 0))) == 0)
      return false;

    std::error_code error;
    const std::span<char> space = reader_.space();
    reader_.received(socket_.read_some(asio::buffer(space.data(), space.size()), error));
    if (error && error != asio::error::would_block) {
      problem_ = fmt::format("The connection to the server at {} was lost.", server_);
    }
    return true;
  }

  bool next_message(pb::ServerMessage& message) {
    while (const std::optional<std::string_view> frame = next_frame()) {
      if (!parse_server_frame(*frame, message)) reject_stranger();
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
    }
    return false;
  }

  std::optional<std::string_view> next_frame() {
    try {
      return reader_.next();
    } catch (const FrameTooLarge&) {
      reject_stranger();
    }
  }

  [[noreturn]] void reject_stranger() const {
    throw LinkError(fmt::format("What answers at {} is not a NIGHT SHIFT server.", server_));
  }

  std::string server_;
  asio::io_context context_{1};
  tcp::resolver resolver_{context_};
  tcp::socket socket_{context_};
  FrameReader reader_{max_server_frame};
  std::string unsent_;
  std::string problem_;
  bool connected_ = false;
  bool welcomed_ = false;
};

Link::Link(const Address& server, const std::vector<std::string>& capabilities)
    : socket_(std::make_unique<Socket>(server)) {
  pb::ClientMessage message;
  pb::Hello& hello = *message.mutable_hello();
  hello.set_version(protocol_version);
  for (const std::string& name : capabilities) hello.add_capabilities(name);
  send(message);
}

Link::~Link() = default;

void Link::send(const pb::ClientMessage& message) { socket_->send(message); }

bool Link::receive(pb::ServerMessage& message, std::chrono::milliseconds patience) {
  return socket_->receive(message, Clock::now() + patience);
}

}  // namespace nightshift
