#include "shared/net/udp_channel/datagram_cipher.hpp"

#include <openssl/evp.h>

#include <bit>
#include <cassert>
#include <cstring>
#include <stdexcept>

namespace nightshift::net {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t nonce_bytes = 12;
constexpr int tag_bytes = 16;
constexpr std::size_t key_bytes = channel_secret_bytes / 2;
constexpr std::uint64_t window = 64;

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

// Runs the cipher over `in`, which is all of the message.
bool transform(EVP_CIPHER_CTX* cipher, std::string_view nonce, std::string_view in, char* out) {
  int length = 0;
  return EVP_CipherInit_ex(cipher, nullptr, nullptr, nullptr, bytes_of(nonce), -1) == 1 &&
         EVP_CipherUpdate(cipher, reinterpret_cast<unsigned char*>(out), &length, bytes_of(in),
                          static_cast<int>(in.size())) == 1;
}

bool finish(EVP_CIPHER_CTX* cipher) {
  unsigned char nothing = 0;  // GCM has no last block to add
  int length = 0;
  return EVP_CipherFinal_ex(cipher, &nothing, &length) == 1;
}

}  // namespace

std::uint32_t channel_of(std::string_view datagram) {
  std::uint32_t lane = 0;
  if (datagram.size() > seal_bytes && datagram.size() <= seal_bytes + max_channel_payload)
    std::memcpy(&lane, datagram.data(), sizeof lane);
  return lane;
}

DatagramCipher::DatagramCipher(End end, std::uint32_t lane, std::string_view secret)
    : channel_(lane),
      sealer_(cipher_for(secret.substr(end == End::client ? 0 : key_bytes, key_bytes), true)),
      opener_(cipher_for(secret.substr(end == End::client ? key_bytes : 0, key_bytes), false)) {}

DatagramCipher::Cipher DatagramCipher::cipher_for(std::string_view key, bool sealing) {
  assert(key.size() == key_bytes);
  Cipher cipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  if (!cipher || EVP_CipherInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, bytes_of(key), nullptr,
                                   sealing ? 1 : 0) != 1) {
    throw std::runtime_error("OpenSSL has no AES-GCM");
  }
  return cipher;
}

std::string_view DatagramCipher::seal(std::string_view payload) {
  assert(!payload.empty() && payload.size() <= max_channel_payload);
  ++last_sealed_;
  buffer_.resize(payload.size() + seal_bytes);
  std::memcpy(buffer_.data(), &channel_, sizeof channel_);
  std::memcpy(&buffer_[sizeof channel_], &last_sealed_, sizeof last_sealed_);
  char* tag = &buffer_[nonce_bytes + payload.size()];
  if (!transform(sealer_.get(), buffer_, payload, &buffer_[nonce_bytes]) ||
      !finish(sealer_.get()) ||
      EVP_CIPHER_CTX_ctrl(sealer_.get(), EVP_CTRL_AEAD_GET_TAG, tag_bytes, tag) != 1) {
    throw std::runtime_error("OpenSSL cannot seal a datagram");
  }
  return buffer_;
}

std::optional<std::string_view> DatagramCipher::open(std::string_view datagram) {
  if (channel_of(datagram) != channel_) return std::nullopt;
  std::uint64_t counter = 0;
  std::memcpy(&counter, &datagram[sizeof channel_], sizeof counter);
  if (counter <= newest_ &&
      (newest_ - counter >= window || (seen_ >> (newest_ - counter) & 1U) != 0))
    return std::nullopt;

  buffer_.resize(datagram.size() - seal_bytes);
  std::array<char, tag_bytes> tag{};
  datagram.copy(tag.data(), tag.size(), nonce_bytes + buffer_.size());
  if (!transform(opener_.get(), datagram, datagram.substr(nonce_bytes, buffer_.size()),
                 buffer_.data()) ||
      EVP_CIPHER_CTX_ctrl(opener_.get(), EVP_CTRL_AEAD_SET_TAG, tag_bytes, tag.data()) != 1 ||
      !finish(opener_.get())) {
    return std::nullopt;
  }

  // Only a genuine datagram may move the window.
  if (counter > newest_) {
    seen_ = counter - newest_ < window ? seen_ << (counter - newest_) : 0;
    newest_ = counter;
  }
  seen_ |= std::uint64_t{1} << (newest_ - counter);
  last_opened_ = counter;
  return buffer_;
}

double DatagramCipher::loss() const {
  constexpr std::uint64_t maybe_overtaken = 8;  // datagrams: a quarter of a second's worth
  return std::popcount(~seen_ >> maybe_overtaken) / static_cast<double>(window - maybe_overtaken);
}

}  // namespace nightshift::net
