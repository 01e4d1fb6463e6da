// The settings that TLS connections share, and what is known of a certificate.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

struct ssl_ctx_st;
struct x509_st;

namespace nightshift::net {

// The message is OpenSSL's own few words on the cause.
class TlsError : public std::runtime_error {
 public:
  // Takes the cause from OpenSSL's errors on this thread, and clears them.
  TlsError();
};

// It speaks TLS 1.3 and nothing older.
class TlsContext {
 public:
  // It accepts any certificate, so its user must check ByteStream::peer_fingerprint().
  static TlsContext for_client();

  // Both are PEM files, and may be the same one. Throws BadInput.
  static TlsContext for_server(const std::string& certificate, const std::string& key);

  // Only for a server's.
  std::string fingerprint() const;

  ssl_ctx_st* get() const { return context_.get(); }

 private:
  TlsContext();

  std::shared_ptr<ssl_ctx_st> context_;
};

// The start of the SHA-256 of its public key, in base 32. Renewing a certificate does not change
// it.
std::string fingerprint_of(const x509_st& certificate);

}  // namespace nightshift::net
