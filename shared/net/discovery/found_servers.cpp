#include "shared/net/discovery/found_servers.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::net::discovery {

void FoundServers::take(std::string_view datagram, const std::string& sender_host) {
  std::optional<pb::DiscoveryAnswer> answer = read_answer(datagram);
  if (!answer || answer->nonce() != nonce_) return;
  FoundServer found{{sender_host, static_cast<std::uint16_t>(answer->port())}, std::move(*answer)};
  const auto known = std::ranges::find(servers_, found.address, &FoundServer::address);
  // A server that answers on several networks keeps the address at which it was first found.
  const auto is_same = [&](const FoundServer& other) {
    return other.answer.server() == found.answer.server();
  };
  if (known != servers_.end()) {
    *known = std::move(found);
  } else if (servers_.size() < capacity && std::ranges::none_of(servers_, is_same)) {
    servers_.push_back(std::move(found));
  }
}

void FoundServers::let_pass(double seconds) {
  for (FoundServer& server : servers_) server.age += seconds;
  std::erase_if(servers_, [](const FoundServer& server) { return server.age > lifetime_seconds; });
}

}  // namespace nightshift::net::discovery
