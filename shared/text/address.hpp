// A network address, as users write it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nightshift {

inline constexpr std::uint16_t default_port = 19970;

struct Address {
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;

  bool operator==(const Address&) const = default;
};

// Reads HOST:PORT, [IPV6]:PORT, or either with no port. Throws BadInput.
Address parse_address(std::string_view text);

std::string to_string(const Address& address);

}  // namespace nightshift
