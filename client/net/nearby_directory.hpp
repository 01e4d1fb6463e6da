// Keeps a list of the games on the local network up to date. It connects to none of them.
#pragma once

#include <memory>

#include "client/net/listing.hpp"

namespace nightshift::net::discovery {
struct FoundServer;
class Search;
}  // namespace nightshift::net::discovery

namespace nightshift::client {

// Sanitises what a server has answered.
NearbyServer nearby_server(const net::discovery::FoundServer& found);

class NearbyDirectory {
 public:
  NearbyDirectory();
  ~NearbyDirectory();

  // Call once a frame, with the real seconds since the previous frame.
  void update(double dt);

  const NearbyListing& listing() const { return listing_; }

 private:
  std::unique_ptr<net::discovery::Search> search_;
  NearbyListing listing_;
};

}  // namespace nightshift::client
