// The server's TLS settings: which clients must use TLS, and the certificate that they are shown.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/net/tls/context.hpp"
#include "shared/text/address.hpp"

namespace nightshift::server {

enum class TlsRule : std::uint8_t { off_loopback, required, optional };

struct TlsSettings {
  TlsRule rule = TlsRule::off_loopback;
  std::string certificate;  // if empty, the server uses a certificate that it generates
  std::string key;          // if empty, the key is in the certificate's file
};

class TlsOffer {
 public:
  // A server on loopback with no TLS settings reads and writes no certificate file until a client
  // starts a handshake. Any other server loads its certificate here. Throws BadInput.
  TlsOffer(TlsSettings settings, Address listening, bool on_loopback);

  bool allows_plain(bool peer_on_loopback) const;

  // Throws BadInput.
  const net::TlsContext& context();

  // None until the certificate has been needed.
  std::optional<Address> join_address() const;

 private:
  TlsSettings settings_;
  Address address_;
  std::optional<net::TlsContext> context_;
};

}  // namespace nightshift::server
