#include "shared/net/link_channel.hpp"

#include <array>

namespace nightshift::net {

void LinkChannel::allow_udp(const asio::ip::udp::endpoint& server, std::string secret) {
  std::error_code error;
  socket_.connect(server, error);
  if (!error) socket_.non_blocking(true, error);
  if (error) socket_.close(error);
  channel_.allow_udp(std::move(secret));
}

void LinkChannel::attend(bool readable) {
  constexpr int most_at_once = 256;
  const ClientChannel::Instant now = std::chrono::steady_clock::now();
  std::array<char, max_channel_payload + seal_bytes + 1> bytes;
  std::error_code error;
  for (int count = 0; readable && !error && count < most_at_once; ++count)
    channel_.take_datagram({bytes.data(), socket_.receive(asio::buffer(bytes), 0, error)}, now);
  channel_.attend(now);
}

void LinkChannel::write_datagram(std::string_view datagram) {
  std::error_code lost;
  socket_.send(asio::buffer(datagram), 0, lost);
}

}  // namespace nightshift::net
