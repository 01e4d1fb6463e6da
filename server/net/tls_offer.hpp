// Who must use TLS, and the certificate that the server shows them.
#pragma once

#include <cstdint>
#include <optional>

#include "shared/net/tls/context.hpp"
#include "shared/text/address.hpp"

namespace nightshift::server {

enum class TlsRule : std::uint8_t { off_loopback, required, optional };

struct TlsSettings {
  TlsRule rule = TlsRule::off_loopback;
  std::string certificate;  // with none, the server uses its own
  std::string key;          // with none, it is in the certificate's file
};

class TlsOffer {
 public:
  // A server on loopback that was told nothing of TLS reads and writes no file until a client
  // starts a handshake. Any other does so now. Throws BadInput.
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
