#include "shared/text/address.hpp"

#include <charconv>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift {

Address parse_address(std::string_view text) {
  const auto bad = [&](const char* cause) {
    return BadInput("'" + plain_text(text, 100) + "' is not HOST:PORT: " + cause);
  };
  const bool bracketed = text.starts_with('[');
  const std::size_t host_end = text.find(bracketed ? ']' : ':');
  if (bracketed && host_end == std::string_view::npos) throw bad("the ] is missing");

  Address address{
      .host = std::string(bracketed ? text.substr(1, host_end - 1) : text.substr(0, host_end))};
  const std::string_view rest = text.substr(address.host.size() + (bracketed ? 2 : 0));
  if (rest.find(':', 1) != std::string_view::npos) {
    throw bad("put an IPv6 address in brackets, as in [::1]:19970");
  }
  if (address.host.find_first_not_of("0123456789") == std::string::npos) {
    throw bad("the host is missing, as in 127.0.0.1:19970");
  }
  if (plain_text(address.host, 253) != address.host) throw bad("no host has such a name");
  if (rest.empty()) return address;

  const char* end = rest.data() + rest.size();
  const auto [stop, error] = std::from_chars(rest.data() + 1, end, address.port);
  if (rest[0] != ':' || error != std::errc() || stop != end) {
    throw bad("the port must be a number from 0 to 65535");
  }
  return address;
}

std::string to_string(const Address& address) {
  const bool ipv6 = address.host.find(':') != std::string::npos;
  return (ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

}  // namespace nightshift
