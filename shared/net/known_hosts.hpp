// Checks a server's certificate against the expected fingerprint, and remembers it for next time.
#pragma once

#include "shared/text/address.hpp"

namespace nightshift::net {

// Throws LinkError unless `shown` matches the fingerprint in the address. If the address has none,
// `shown` must match the server's entry, if any, in `known_hosts` in the user's data folder.
void check_fingerprint(const Address& server, const std::string& shown);

}  // namespace nightshift::net
