// The byte stream at either end of a TCP connection, plain or over TLS. It never blocks: the caller
// waits on the socket.
#pragma once

#include <memory>
#include <system_error>

#include "shared/net/tls/context.hpp"
#include "shared/net/wire/framing.hpp"

struct ssl_st;

namespace nightshift::net {

// The stream is plain unless TLS is started before any bytes pass. Failures throw TlsError.
class ByteStream {
 public:
  explicit ByteStream(std::size_t max_frame) : max_frame_(max_frame), reader_(max_frame) {}

  void accept_tls(const TlsContext& context);
  void connect_tls(const TlsContext& context);

  bool encrypted() const { return tls_ != nullptr; }
  // Whether the TLS handshake has finished. Always true for a plain stream.
  bool ready() const { return !encrypted() || shaken_; }

  // The next two functions need a stream that is encrypted and ready. Given the same label,
  // export_keys() returns the same secret bytes at both ends, unique to this connection.
  std::string export_keys(std::string_view label, std::size_t size) const;
  std::string peer_fingerprint() const;

  // Read from the socket into space(), then pass the number of bytes read to received().
  std::span<char> space() { return reader_.space(); }
  void received(std::size_t count);

  // The frame is valid until the next call to space(). Throws FrameTooLarge.
  std::optional<std::string_view> next_frame() { return reader_.next(); }
  void discard_frames() { reader_ = FrameReader(max_frame_); }

  // Writes as much as the non-blocking socket has room for, and returns how many of `bytes` were
  // consumed. A full socket is not an error. At most one TLS record of the consumed bytes stays
  // buffered here.
  std::size_t write(int socket, std::string_view bytes, std::error_code& error);

  // Whether write() has something to do, if this many bytes are waiting for it.
  bool wants_to_write(std::size_t waiting) const {
    return !sealed_.empty() || (waiting > 0 && ready());
  }

  // Whether bytes written now would wait, because the network or the peer has fallen behind.
  bool is_backed_up(int socket) const;

  // Tells the peer that no more will come.
  void finish(int socket);

 private:
  struct Free {
    void operator()(ssl_st* tls) const;
  };

  void start_tls(const TlsContext& context);
  void collect_sealed();

  std::size_t max_frame_;
  FrameReader reader_;
  std::unique_ptr<ssl_st, Free> tls_;
  std::string sealed_;  // encrypted bytes not yet written to the socket
  bool shaken_ = false;
};

}  // namespace nightshift::net
