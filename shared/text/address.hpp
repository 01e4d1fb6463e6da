// A network address, as users write it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nightshift::inline text {

inline constexpr std::uint16_t default_port = 19970;

// 130 bits, which nobody can match with a key of their own.
inline constexpr std::size_t fingerprint_size = 26;
inline constexpr std::string_view fingerprint_digits = "abcdefghijklmnopqrstuvwxyz234567";

enum class Transport : std::uint8_t { unstated, tls, tcp };

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  Transport transport = Transport::unstated;
  std::string fingerprint;  // that the server's certificate must have; it implies TLS
  std::string owner_key;    // shown to a server that this program started; it is never printed

  bool operator==(const Address&) const = default;
};

// Reads HOST:PORT, [IPV6]:PORT, or either with no port. Blanks round it are ignored. Throws
// BadInput.
Address parse_host_and_port(std::string_view text);

// The same, after an optional tls:// or tcp://, and before an optional /FINGERPRINT.
Address parse_address(std::string_view text);

// Plain TCP crosses a network only if the address asks for it.
bool needs_tls(const Address& address, bool on_loopback);

std::string to_string(const Address& address);

}  // namespace nightshift::inline text
