#include "shared/net/tls/byte_stream.hpp"

#include <linux/sockios.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <cassert>
#include <cerrno>

namespace nightshift::net {
namespace {

// OpenSSL's memory buffers never shrink, so records are kept smaller than TLS allows.
constexpr std::size_t record_bytes = 4096;

std::size_t send_some(int socket, std::string_view bytes, std::error_code& error) {
  if (bytes.empty()) return 0;
  const ssize_t count = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  if (count >= 0) return static_cast<std::size_t>(count);
  if (errno != EAGAIN && errno != EINTR) error.assign(errno, std::system_category());
  return 0;
}

}  // namespace

void ByteStream::Free::operator()(ssl_st* tls) const { SSL_free(tls); }

void ByteStream::start_tls(const TlsContext& context) {
  tls_.reset(SSL_new(context.get()));
  if (!tls_) throw TlsError();
  SSL_set_bio(tls_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  if (SSL_get_rbio(tls_.get()) == nullptr || SSL_get_wbio(tls_.get()) == nullptr) throw TlsError();
}

void ByteStream::accept_tls(const TlsContext& context) {
  start_tls(context);
  SSL_set_accept_state(tls_.get());
}

void ByteStream::connect_tls(const TlsContext& context) {
  start_tls(context);
  SSL_set_connect_state(tls_.get());
  received(0);  // a client speaks first
}

std::string ByteStream::export_keys(std::string_view label, std::size_t size) const {
  assert(shaken_);
  std::string keys(size, '\0');
  if (SSL_export_keying_material(tls_.get(), reinterpret_cast<unsigned char*>(keys.data()), size,
                                 label.data(), label.size(), nullptr, 0, 0) != 1) {
    throw TlsError();
  }
  return keys;
}

std::string ByteStream::peer_fingerprint() const {
  assert(shaken_);
  const X509* certificate = SSL_get0_peer_certificate(tls_.get());
  if (certificate == nullptr) throw TlsError();
  return fingerprint_of(*certificate);
}

void ByteStream::received(std::size_t count) {
  if (!tls_) {
    reader_.received(count);
    return;
  }
  ERR_clear_error();
  BIO_write(SSL_get_rbio(tls_.get()), space().data(), static_cast<int>(count));
  int opened = 0;
  while (true) {
    const std::span<char> room = space();
    opened = SSL_read(tls_.get(), room.data(), static_cast<int>(room.size()));
    if (opened <= 0) break;
    reader_.received(static_cast<std::size_t>(opened));
  }
  const int stop = SSL_get_error(tls_.get(), opened);
  collect_sealed();
  if (stop == SSL_ERROR_ZERO_RETURN) {
    // The peer has closed TLS. Any later bytes would pile up unread, so they are discarded.
    BIO_reset(SSL_get_rbio(tls_.get()));
  } else if (stop != SSL_ERROR_WANT_READ) {
    throw TlsError();
  }
  shaken_ = shaken_ || SSL_is_init_finished(tls_.get()) == 1;
}

std::size_t ByteStream::write(int socket, std::string_view bytes, std::error_code& error) {
  if (!tls_) return send_some(socket, bytes, error);
  std::size_t taken = 0;
  while (true) {
    sealed_.erase(0, send_some(socket, sealed_, error));
    if (!sealed_.empty() || !shaken_ || taken == bytes.size()) return taken;
    const std::string_view record = bytes.substr(taken, record_bytes);
    if (SSL_write(tls_.get(), record.data(), static_cast<int>(record.size())) <= 0) {
      ERR_clear_error();
      error = std::make_error_code(std::errc::protocol_error);
      return taken;
    }
    taken += record.size();
    collect_sealed();
  }
}

bool ByteStream::is_backed_up(int socket) const {
  // A healthy connection holds back a few small writes now and then.
  constexpr int usual_backlog_bytes = 1024;
  int unsent = 0;
  ioctl(socket, SIOCOUTQNSD, &unsent);
  return !sealed_.empty() || unsent > usual_backlog_bytes;
}

void ByteStream::finish(int socket) {
  if (shaken_) {
    SSL_shutdown(tls_.get());
    collect_sealed();
    std::error_code ignored;
    write(socket, {}, ignored);
  }
  shutdown(socket, SHUT_WR);
}

void ByteStream::collect_sealed() {
  BIO* out = SSL_get_wbio(tls_.get());
  const std::size_t size = BIO_ctrl_pending(out);
  sealed_.resize(sealed_.size() + size);
  BIO_read(out, sealed_.data() + sealed_.size() - size, static_cast<int>(size));
}

}  // namespace nightshift::net
