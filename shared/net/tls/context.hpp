// The settings that TLS connections share, and certificate fingerprints.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

struct ssl_ctx_st;
struct x509_st;

namespace nightshift::net {

// The message is OpenSSL's short description of the cause.
class TlsError : public std::runtime_error {
 public:
  // Takes the cause from OpenSSL's errors on this thread, and clears them.
  TlsError();
};

// Allows only TLS 1.3 or newer.
class TlsContext {
 public:
  // A client context accepts any certificate, so the caller must check
  // ByteStream::peer_fingerprint().
  static TlsContext for_client();

  // `certificate` and `key` are PEM files, and may be the same file. Throws BadInput.
  static TlsContext for_server(const std::string& certificate, const std::string& key);

  // Only for a server's context.
  std::string fingerprint() const;

  ssl_ctx_st* get() const { return context_.get(); }

 private:
  TlsContext();

  std::shared_ptr<ssl_ctx_st> context_;
};

// The start of the SHA-256 of the certificate's public key, in base 32. Renewing a certificate with
// the same key does not change the fingerprint.
std::string fingerprint_of(const x509_st& certificate);

}  // namespace nightshift::net
