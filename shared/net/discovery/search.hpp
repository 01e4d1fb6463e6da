// A search of the local network for servers. It sends only inside update(), and never waits.
#pragma once

#include <memory>

#include "shared/net/discovery/found_servers.hpp"

namespace nightshift::net::discovery {

class Search {
 public:
  static constexpr double query_seconds = 1;

  Search();
  ~Search();

  // Call once a frame, with the real seconds since the previous frame.
  void update(double dt);

  const std::vector<FoundServer>& servers() const { return found_.all(); }
  // Whether the last query could be sent on no network.
  bool offline() const { return offline_; }

 private:
  class Socket;
  std::unique_ptr<Socket> socket_;
  std::uint64_t nonce_ = random_id();
  FoundServers found_{nonce_};
  double since_query_ = query_seconds;
  bool offline_ = false;
};

}  // namespace nightshift::net::discovery
