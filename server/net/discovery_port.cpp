#include "server/net/discovery_port.hpp"

#include <netinet/in.h>

#include <asio/ip/multicast.hpp>
#include <asio/ip/unicast.hpp>
#include <stdexcept>

#include "shared/text/log.hpp"

namespace nightshift::server {
namespace {

namespace discovery = net::discovery;

// The IPv4 address at which the server can be reached: one of the machine's, or any of them.
asio::ip::address_v4 discoverable_address(const asio::ip::address& listening) {
  if (listening.is_unspecified()) return asio::ip::address_v4::any();
  if (listening.is_v6() && !listening.to_v6().is_v4_mapped())
    throw std::runtime_error("it listens only on IPv6");
  asio::ip::address_v4 address =
      listening.is_v4() ? listening.to_v4()
                        : asio::ip::make_address_v4(asio::ip::v4_mapped, listening.to_v6());
  if (address.is_loopback()) throw std::runtime_error("it listens on loopback");
  return address;
}

// By default, Linux gives a socket the datagrams of a group from every interface that is in it.
void hear_only_joined_interfaces(asio::ip::udp::socket& socket) {
  const int all = 0;
  if (setsockopt(socket.native_handle(), IPPROTO_IP, IP_MULTICAST_ALL, &all, sizeof all) != 0)
    throw std::system_error(errno, std::system_category(), "IP_MULTICAST_ALL");
}

}  // namespace

DiscoveryPort::DiscoveryPort(const asio::any_io_executor& executor,
                             const asio::ip::tcp::endpoint& listening, session::GuestAccess guests,
                             const session::SessionRegistry& registry)
    : registry_(registry),
      dedicated_(guests != session::GuestAccess::owners_sessions),
      game_port_(listening.port()),
      queries_(executor),
      answers_(executor) {
  try {
    if (guests == session::GuestAccess::nothing) throw std::runtime_error("it is private");
    open(discoverable_address(listening.address()));
    wait();
  } catch (const std::runtime_error& error) {
    log_warning(std::string("the server is not discoverable: ") + error.what());
    close();
  }
}

void DiscoveryPort::open(const asio::ip::address_v4& listening) {
  // A socket that is bound to the group gets no unicast datagram, and so none that was routed.
  const asio::ip::address_v4 group(discovery::group);
  queries_.open(asio::ip::udp::v4());
  queries_.set_option(asio::socket_base::reuse_address(true));  // every server gets each query
  if (!listening.is_unspecified()) {
    hear_only_joined_interfaces(queries_);
    queries_.set_option(asio::ip::multicast::join_group(group, listening));
  }
  queries_.bind({group, discovery::query_port});

  // A query's sender may be forged, so an answer is never given to a router or forwarded by one.
  answers_.open(asio::ip::udp::v4());
  answers_.set_option(asio::socket_base::do_not_route(true));
  answers_.set_option(asio::ip::unicast::hops(1));
  answers_.non_blocking(true);
  answers_.bind({listening, 0});
}

void DiscoveryPort::close() {
  std::error_code ignored;
  queries_.close(ignored);
  answers_.close(ignored);
}

// One datagram is read in each turn of the event loop, so a flood does not hold up the games.
void DiscoveryPort::wait() {
  queries_.async_receive_from(asio::buffer(buffer_), asker_,
                              [this](std::error_code error, std::size_t size) {
                                if (!queries_.is_open()) return;
                                if (!error) answer({buffer_.data(), size});
                                wait();
                              });
}

void DiscoveryPort::answer(std::string_view datagram) {
  const std::optional<std::uint64_t> nonce = discovery::read_query(datagram);
  if (!nonce || !rate_.spend(1, answers_per_second, std::chrono::steady_clock::now())) return;
  pb::DiscoveryAnswer server;
  server.set_nonce(*nonce);
  server.set_server(id_);
  server.set_port(game_port_);
  server.set_dedicated(dedicated_ && !registry_.draining());
  pb::Sessions sessions;
  registry_.list(sessions);
  if (const auto packet = discovery::write_answer(std::move(server), sessions, datagram.size())) {
    std::error_code lost;
    answers_.send_to(asio::buffer(*packet), asker_, 0, lost);
  }
}

}  // namespace nightshift::server
