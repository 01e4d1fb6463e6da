// A raw connection to a loopback port, on which a test can send any bytes.
#pragma once

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>

#include "proto/protocol.pb.h"
#include "shared/net/wire/framing.hpp"
#include "tests/support/running_server.hpp"

namespace nightshift {

class RawSocket {
 public:
  static constexpr std::string_view hello = "\x04\x12\x02\x08\x01";

  explicit RawSocket(const Address& server)
      : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(server.port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    const timeval patience{.tv_sec = test_patience.count()};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  }
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { close(socket_); }

  bool say(std::string_view bytes) const {
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0;
  }

  void reset_on_close() const {
    const linger none{.l_onoff = 1, .l_linger = 0};
    setsockopt(socket_, SOL_SOCKET, SO_LINGER, &none, sizeof none);
  }

  std::string read_to_end() const {
    std::string all;
    std::array<char, 4096> part{};
    for (ssize_t count = 0; (count = recv(socket_, part.data(), part.size(), 0)) > 0;)
      all.append(part.data(), static_cast<std::size_t>(count));
    return all;
  }

  // The last message before the server closed the connection.
  pb::Refusal last_words() const {
    net::FrameReader reader(net::max_server_frame);
    pb::ServerMessage message;
    while (true) {
      const std::span<char> space = reader.space();
      const ssize_t count = recv(socket_, space.data(), space.size(), 0);
      EXPECT_GE(count, 0) << "it was not closed in good order";
      if (count <= 0) return message.refusal();
      reader.received(static_cast<std::size_t>(count));
      while (const auto frame = reader.next()) net::parse_frame(*frame, message);
    }
  }

 private:
  int socket_;
};

// The whole response, from its status line on.
inline std::string http_get(const Address& server, const std::string& path) {
  const RawSocket socket(server);
  socket.say("GET " + path + " HTTP/1.1\r\n\r\n");
  return socket.read_to_end();
}

}  // namespace nightshift
