// Decides whether a server's certificate is the one to expect, and remembers it for next time.
#pragma once

#include "shared/text/address.hpp"

namespace nightshift::net {

// `shown` must be the fingerprint in the address; with none there, the one that `known_hosts` in
// the user's data folder has for it, if any. Throws LinkError.
void check_fingerprint(const Address& server, const std::string& shown);

}  // namespace nightshift::net
