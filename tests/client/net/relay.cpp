#include "tests/client/net/relay.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <asio/write.hpp>

namespace nightshift {
namespace {

using asio::ip::tcp;
using asio::ip::udp;

using Buffer = std::array<char, 4096>;

// Errors are passed over: a socket that fails is only more loss, which the test will notice.
void pass(tcp::socket& from, TcpPath& path, tcp::socket& to, NetworkTime now) {
  Buffer buffer{};
  std::error_code error;
  while (from.available(error) > 0)
    path.send({buffer.data(), from.read_some(asio::buffer(buffer), error)});
  const std::string due = path.receive(now);
  if (!due.empty()) asio::write(to, asio::buffer(due), error);
}

struct UdpEnd {
  udp::socket socket;
  udp::endpoint peer;
};

void pass(UdpEnd& from, PacketPath<std::string>& path, UdpEnd& to, NetworkTime now) {
  Buffer buffer{};
  std::error_code error;
  udp::endpoint sender;
  while (const auto size = from.socket.receive_from(asio::buffer(buffer), sender, 0, error)) {
    from.peer = sender;
    path.send({buffer.data(), size}, now);
  }
  while (const std::optional<std::string> due = path.receive(now))
    to.socket.send_to(asio::buffer(*due), to.peer, 0, error);
}

}  // namespace

struct Relay::Sockets {
  explicit Sockets(std::uint16_t server_port) {
    const asio::ip::address loopback = asio::ip::address_v4::loopback();
    // The port that TCP is given may be taken for UDP.
    for (std::error_code taken = asio::error::address_in_use; taken;) {
      listener = tcp::acceptor(context, {loopback, 0});
      client_udp.socket = udp::socket(context, udp::v4());
      client_udp.socket.bind({loopback, listener.local_endpoint().port()}, taken);
    }
    server_udp = {udp::socket(context, udp::endpoint(loopback, 0)), {loopback, server_port}};
    listener.non_blocking(true);
    client_udp.socket.non_blocking(true);
    server_udp.socket.non_blocking(true);
  }

  bool connected() {
    if (client_tcp.is_open()) return true;
    std::error_code nobody_yet;
    listener.accept(client_tcp, nobody_yet);
    if (nobody_yet) return false;
    server_tcp.connect({server_udp.peer.address(), server_udp.peer.port()});
    client_tcp.set_option(tcp::no_delay(true));
    server_tcp.set_option(tcp::no_delay(true));
    return true;
  }

  asio::io_context context;
  tcp::acceptor listener{context};
  tcp::socket client_tcp{context};
  tcp::socket server_tcp{context};
  UdpEnd client_udp{udp::socket(context)};
  UdpEnd server_udp{udp::socket(context)};
};

Relay::Relay(std::uint16_t server_port, const NetworkConditions& weather, Random& seeds)
    : sockets_(std::make_unique<Sockets>(server_port)), network_(weather, seeds) {}

Relay::~Relay() = default;

std::uint16_t Relay::port() const { return sockets_->listener.local_endpoint().port(); }

void Relay::run(NetworkTime now) {
  Sockets& ends = *sockets_;
  if (!ends.connected()) return;
  pass(ends.client_tcp, network_.tcp_up, ends.server_tcp, now);
  pass(ends.server_tcp, network_.tcp_down, ends.client_tcp, now);
  pass(ends.client_udp, network_.udp_up, ends.server_udp, now);
  pass(ends.server_udp, network_.udp_down, ends.client_udp, now);
}

}  // namespace nightshift
