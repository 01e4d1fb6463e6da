// Keeps a list of a server's games up to date. No call here waits for the network.
#pragma once

#include <memory>

#include "client/net/listing.hpp"
#include "shared/text/address.hpp"

namespace nightshift::net {
class Link;
}

namespace nightshift::client {

class Directory {
 public:
  explicit Directory(const Address& server);
  ~Directory();

  // Call once a frame, with the real seconds since the previous frame. A failure is permanent.
  void update(double dt);

  const Listing& listing() const { return listing_; }

 private:
  void ask();

  Address server_;
  std::unique_ptr<net::Link> link_;
  Listing listing_;
  bool answered_ = false;
  double since_asked_ = 0;
};

}  // namespace nightshift::client
