#include "shared/tls/own_certificate.hpp"

#include <fmt/core.h>
#include <openssl/pem.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {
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

  std::error_code ignored;  // mkstemp() will say what is wrong
  fs::create_directories(fs::path(path).parent_path(), ignored);
  std::string draft = path + ".XXXXXX";
  const int file = mkstemp(draft.data());  // only its owner can read it
  const Owned<BIO> out(file < 0 ? nullptr : BIO_new_fd(file, BIO_CLOSE), BIO_vfree);
  // Unlike rename(), link() leaves alone the file of a server that got there first.
  const bool kept =
      out &&
      PEM_write_bio_PrivateKey(out.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
      PEM_write_bio_X509(out.get(), certificate.get()) == 1 && fsync(file) == 0 &&
      (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  const int error = errno;
  if (file >= 0) unlink(draft.c_str());
  if (!kept) {
    throw BadInput(
        fmt::format("{}: cannot be written: {}", plain_text(path), std::strerror(error)));
  }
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

}  // namespace nightshift
