// The datagram cipher: encrypts and authenticates datagrams with OpenSSL's AES-256-GCM, and rejects
// replayed datagrams.
//
// A datagram is the UDP channel's number (4 bytes), a counter from 1 (8 bytes), the encrypted
// payload and a tag (16 bytes). Numbers are little-endian, and the first 12 bytes are the nonce.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_cipher_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's name

namespace nightshift::net {

// With the cipher's overhead and the IP and UDP headers, a payload of this size fits in IPv6's
// minimum MTU.
inline constexpr std::size_t max_channel_payload = 1200;
inline constexpr std::size_t seal_bytes = 28;

// The secret is exported from the TLS connection. It holds the client's key, then the server's.
inline constexpr std::string_view channel_secret_label = "EXPORTER-nightshift-lane";
inline constexpr std::size_t channel_secret_bytes = 64;

// The number of the UDP channel that a datagram claims to belong to; 0 if the datagram is too short
// or too long to be valid.
std::uint32_t channel_of(std::string_view datagram);

class DatagramCipher {
 public:
  enum class End : std::uint8_t { client, server };

  DatagramCipher(End end, std::uint32_t lane, std::string_view secret);

  // The result is valid until the next call of seal() or open().
  std::string_view seal(std::string_view payload);
  // Returns none if the datagram is forged, damaged, a duplicate, or 64 or more behind the newest.
  std::optional<std::string_view> open(std::string_view datagram);

  std::uint64_t last_sealed() const { return last_sealed_; }
  std::uint64_t last_opened() const { return last_opened_; }
  bool opened_newest() const { return last_opened_ == newest_; }
  // The share of the last 64 datagrams that were lost, leaving out the newest 8, which may still
  // arrive.
  double loss() const;

 private:
  using Cipher = std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)>;
  static Cipher cipher_for(std::string_view key, bool sealing);

  std::uint32_t channel_;
  Cipher sealer_;
  Cipher opener_;
  std::string buffer_;
  std::uint64_t last_sealed_ = 0;
  std::uint64_t last_opened_ = 0;
  std::uint64_t newest_ = 0;
  std::uint64_t seen_ = ~std::uint64_t{0};  // bit i is for the counter newest_ - i
};

}  // namespace nightshift::net
