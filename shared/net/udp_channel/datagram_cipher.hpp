// Encrypts and authenticates datagrams with OpenSSL's AES-256-GCM, and refuses any seen before.
//
// A datagram is the lane's number (4 bytes), a counter from 1 (8 bytes), the sealed payload and a
// tag (16 bytes). Numbers are little-endian, and those first 12 bytes are the nonce.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_cipher_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's name

namespace nightshift::net {

// With its seal and the IP and UDP headers, this fits the smallest packet that IPv6 guarantees.
inline constexpr std::size_t max_channel_payload = 1200;
inline constexpr std::size_t seal_bytes = 28;

// Exported from the TLS connection: the client's key, and then the server's.
inline constexpr std::string_view channel_secret_label = "EXPORTER-nightshift-lane";
inline constexpr std::size_t channel_secret_bytes = 64;

// The lane that a datagram claims to belong to; 0 if it is too short or too long to be one.
std::uint32_t channel_of(std::string_view datagram);

class DatagramCipher {
 public:
  enum class End : std::uint8_t { client, server };

  DatagramCipher(End end, std::uint32_t lane, std::string_view secret);

  // The result is valid until the next call of either.
  std::string_view seal(std::string_view payload);
  // None if it is forged, damaged, a duplicate, or 64 or more behind the newest.
  std::optional<std::string_view> open(std::string_view datagram);

  std::uint64_t last_sealed() const { return last_sealed_; }
  std::uint64_t last_opened() const { return last_opened_; }
  bool opened_newest() const { return last_opened_ == newest_; }
  // The share of the last 64 that never came, leaving out the newest, which may yet.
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
