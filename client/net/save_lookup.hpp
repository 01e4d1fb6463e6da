// Asks a server about a profile's saved campaign. No call here waits for the network.
#pragma once

#include <memory>
#include <string>

#include "client/net/listing.hpp"
#include "shared/text/address.hpp"

namespace nightshift::net {
class Link;
}

namespace nightshift::client {

class SaveLookup {
 public:
  SaveLookup(const Address& server, const std::string& profile, const std::string& password);
  ~SaveLookup();

  // Call once a frame, with the real seconds since the previous frame. The first answer is final.
  void update(double dt);

  const SaveListing& listing() const { return listing_; }

 private:
  Address server_;
  std::unique_ptr<net::Link> link_;
  SaveListing listing_;
  double waited_ = 0;
};

}  // namespace nightshift::client
