#include "shared/net/tls/own_certificate.hpp"

#include <fmt/core.h>
#include <openssl/pem.h>

#include <filesystem>

#include "shared/text/bad_input.hpp"
#include "shared/text/output_file.hpp"

namespace nightshift::net {
namespace {

namespace fs = std::filesystem;

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

Owned<X509> self_signed(EVP_PKEY* key) {
  Owned<X509> owned(X509_new(), X509_free);
  X509* certificate = owned.get();
  if (key == nullptr || certificate == nullptr) throw TlsError();
  X509_NAME* name = X509_get_subject_name(certificate);
  const auto* title = reinterpret_cast<const unsigned char*>("NIGHT SHIFT server");
  // RFC 5280 gives this date the meaning "never".
  const char* expiry = "99991231235959Z";
  const bool made = X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, title, -1, -1, 0) == 1 &&
                    X509_set_issuer_name(certificate, name) == 1 &&
                    ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
                    X509_gmtime_adj(X509_getm_notBefore(certificate), 0) != nullptr &&
                    ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), expiry) == 1 &&
                    X509_set_pubkey(certificate, key) == 1 &&
                    X509_sign(certificate, key, EVP_sha256()) > 0;
  if (!made) throw TlsError();
  return owned;
}

void make(const std::string& path) {
  const Owned<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const Owned<X509> certificate = self_signed(key.get());

  const Owned<BIO> pem(BIO_new(BIO_s_mem()), BIO_vfree);
  const bool encoded =
      pem &&
      PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
      PEM_write_bio_X509(pem.get(), certificate.get()) == 1;
  if (!encoded) throw TlsError();
  char* bytes = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(pem.get(), &bytes));

  OutputFile file(path, OutputFile::Readers::owner);
  file.write({bytes, size});
  file.commit_unless_there();  // another server may have created the file first
}

}  // namespace

TlsContext own_certificate(const std::string& path) {
  if (std::error_code ignored; !fs::exists(path, ignored)) make(path);
  try {
    return TlsContext::for_server(path, path);
  } catch (const BadInput& error) {
    throw BadInput(
        fmt::format("{}; restore it, or delete it to get a new fingerprint", error.what()));
  }
}

}  // namespace nightshift::net
