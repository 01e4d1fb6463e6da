#include "shared/net/tls/context.hpp"

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>
#include <cstring>

#include "shared/text/address.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::net {
namespace {

std::string take_cause() {
  const unsigned long first = ERR_get_error();
  ERR_clear_error();
  if (ERR_SYSTEM_ERROR(first)) return std::strerror(ERR_GET_REASON(first));
  const char* cause = ERR_reason_error_string(first);
  return cause != nullptr ? cause : "no cause was given";
}

BadInput unusable(const std::string& path, std::string_view wanted) {
  return BadInput{
      fmt::format("{}: cannot be used as {}: {}", plain_text(path), wanted, take_cause())};
}

}  // namespace

TlsError::TlsError() : std::runtime_error(take_cause()) {}

TlsContext::TlsContext() : context_(SSL_CTX_new(TLS_method()), SSL_CTX_free) {
  if (!context_ || SSL_CTX_set_min_proto_version(get(), TLS1_3_VERSION) != 1) throw TlsError();
  // A connection would otherwise hold 33 KiB of buffers for as long as it lasts.
  SSL_CTX_set_mode(get(), SSL_MODE_RELEASE_BUFFERS);
  // Session resumption is off, so the server proves its key on every connection.
  SSL_CTX_set_session_cache_mode(get(), SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(get(), 0);
}

TlsContext TlsContext::for_client() { return {}; }

TlsContext TlsContext::for_server(const std::string& certificate, const std::string& key) {
  TlsContext context;
  // OpenSSL would ask for a passphrase at the terminal, where a server has nobody to answer.
  SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return -1; });
  if (SSL_CTX_use_certificate_chain_file(context.get(), certificate.c_str()) != 1) {
    throw unusable(certificate, "a PEM certificate");
  }
  if (SSL_CTX_use_PrivateKey_file(context.get(), key.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context.get()) != 1) {
    throw unusable(key, "the certificate's PEM key, with no passphrase");
  }
  return context;
}

std::string TlsContext::fingerprint() const {
  return fingerprint_of(*SSL_CTX_get0_certificate(get()));
}

std::string fingerprint_of(const x509_st& certificate) {
  unsigned char* key = nullptr;
  const int size = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(&certificate), &key);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  const bool hashed =
      size > 0 && SHA256(key, static_cast<std::size_t>(size), hash.data()) != nullptr;
  OPENSSL_free(key);
  if (!hashed) throw TlsError();

  std::string fingerprint;
  for (std::size_t bit = 0; fingerprint.size() < fingerprint_size; bit += 5) {
    const unsigned pair = unsigned{hash[bit / 8]} << 8U | hash[bit / 8 + 1];
    fingerprint += fingerprint_digits[pair >> (11 - bit % 8) & 0x1FU];
  }
  return fingerprint;
}

}  // namespace nightshift::net
