#include "shared/net/discovery/search.hpp"

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/multicast.hpp>
#include <asio/ip/udp.hpp>

#include "shared/net/discovery/interfaces.hpp"

namespace nightshift::net::discovery {
namespace {

using asio::ip::udp;

// The kernel drops whatever a flood adds to the socket's buffer, so a flood cannot slow a frame.
constexpr int max_answers_in_frame = 64;

}  // namespace

class Search::Socket {
 public:
  // Returns whether the query was sent on any network. The interfaces are listed afresh, since a
  // player may connect to a network while searching.
  bool send(const std::string& query) {
    std::error_code error;
    if (!socket_.is_open()) socket_.open(udp::v4(), error);
    if (!error) socket_.non_blocking(true, error);
    if (error) return false;
    links_ = running_interfaces();
    std::erase_if(links_, [](const Interface& link) { return !link.is_shared_link; });
    bool sent = false;
    for (const Interface& link : links_) {
      // Naming the interface also makes a route unnecessary.
      socket_.set_option(asio::ip::multicast::outbound_interface(link.address), error);
      if (error) continue;
      socket_.send_to(asio::buffer(query), {asio::ip::address_v4(group), query_port}, 0, error);
      sent |= !error;
    }
    return sent;
  }

  void receive(FoundServers& found) {
    PacketBuffer bytes{};
    for (int count = 0; count < max_answers_in_frame; ++count) {
      udp::endpoint sender;
      std::error_code none_left;
      const std::size_t size = socket_.receive_from(asio::buffer(bytes), sender, 0, none_left);
      if (none_left) return;
      const asio::ip::address_v4 host = sender.address().to_v4();
      if (std::ranges::any_of(links_, [&](const auto& link) { return link.has_neighbour(host); }))
        found.take({bytes.data(), size}, host.to_string());
    }
  }

 private:
  asio::io_context context_;
  udp::socket socket_{context_};
  std::vector<Interface> links_;  // on which the last query was sent
};

Search::Search() : socket_(std::make_unique<Socket>()) {}

Search::~Search() = default;

void Search::update(double dt) {
  found_.let_pass(dt);
  since_query_ += dt;
  if (since_query_ >= query_seconds) {
    since_query_ = 0;
    offline_ = !socket_->send(write_query(nonce_));
  }
  socket_->receive(found_);
}

}  // namespace nightshift::net::discovery
