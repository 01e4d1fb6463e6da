// The certificate that a server makes for itself when its operator gives none.
#pragma once

#include "shared/net/tls/context.hpp"

namespace nightshift::net {

// Reads a key and its certificate from one file, which is made first if there is none. A file that
// is there is never replaced, so servers that start together all get the same. Throws BadInput.
TlsContext own_certificate(const std::string& path);

}  // namespace nightshift::net
