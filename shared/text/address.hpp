// A network address, as users write it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nightshift::inline text {

inline constexpr std::uint16_t default_port = 19970;

// Base-32 characters: 130 bits, too many for an attacker to find another key that matches.
inline constexpr std::size_t fingerprint_size = 26;
inline constexpr std::string_view fingerprint_digits = "abcdefghijklmnopqrstuvwxyz234567";

enum class Transport : std::uint8_t { unstated, tls, tcp };

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  Transport transport = Transport::unstated;
  std::string fingerprint;  // required of the server's certificate; implies TLS
  std::string owner_key;    // sent to a server that this program started; never printed

  bool operator==(const Address&) const = default;
};

// Parses HOST:PORT, [IPV6]:PORT, or either with no port. Surrounding whitespace is ignored. Throws
// BadInput.
Address parse_host_and_port(std::string_view text);

// Like parse_host_and_port(), with an optional tls:// or tcp:// prefix and /FINGERPRINT suffix.
Address parse_address(std::string_view text);

// Plain TCP crosses a network only if the address asks for it.
bool needs_tls(const Address& address, bool on_loopback);

std::string to_string(const Address& address);

}  // namespace nightshift::inline text
