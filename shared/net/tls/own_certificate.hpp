// The certificate that a server makes for itself when its operator gives none.
#pragma once

#include "shared/net/tls/context.hpp"

namespace nightshift::net {

// Reads a key and its certificate from one file, creating the file first if it is missing. An
// existing file is never replaced, so servers that start together all get the same certificate.
// Throws BadInput.
TlsContext own_certificate(const std::string& path);

}  // namespace nightshift::net
