// Either end of a TCP connection's bytes, plain or under TLS. It never waits: its owner does.
#pragma once

#include <memory>
#include <system_error>

#include "shared/net/tls/context.hpp"
#include "shared/net/wire/framing.hpp"

struct ssl_st;

namespace nightshift::net {

// It is plain unless TLS is started before any bytes pass. What may fail throws TlsError.
class ByteStream {
 public:
  explicit ByteStream(std::size_t max_frame) : max_frame_(max_frame), reader_(max_frame) {}

  void accept_tls(const TlsContext& context);
  void connect_tls(const TlsContext& context);

  bool encrypted() const { return tls_ != nullptr; }
  // Whether any handshake is over.
  bool ready() const { return !encrypted() || shaken_; }

  // These two are for a stream that is encrypted and ready. For the same label, both ends get the
  // same secret bytes, which no other connection has.
  std::string export_keys(std::string_view label, std::size_t size) const;
  std::string peer_fingerprint() const;

  // Read from the socket into this, and then say how many bytes came.
  std::span<char> space() { return reader_.space(); }
  void received(std::size_t count);

  // The frame is valid until the next call to space(). Throws FrameTooLarge.
  std::optional<std::string_view> next_frame() { return reader_.next(); }
  void discard_frames() { reader_ = FrameReader(max_frame_); }

  // Writes what a non-blocking socket has room for, and returns how many of `bytes` are dealt with.
  // A full socket is no error. Of those bytes, it holds back at most one TLS record.
  std::size_t write(int socket, std::string_view bytes, std::error_code& error);

  // Whether write() has something to do, if this many bytes are waiting for it.
  bool wants_to_write(std::size_t waiting) const {
    return !sealed_.empty() || (waiting > 0 && ready());
  }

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
  std::string sealed_;  // what the socket has yet to take
  bool shaken_ = false;
};

}  // namespace nightshift::net
