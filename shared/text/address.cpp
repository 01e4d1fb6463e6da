#include "shared/text/address.hpp"

#include <charconv>

#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::inline text {
namespace {

constexpr std::string_view tls_prefix = "tls://";
constexpr std::string_view tcp_prefix = "tcp://";

}  // namespace

Address parse_host_and_port(std::string_view text) {
  text = trimmed(text);
  const auto bad = [&](const char* cause) {
    return BadInput("'" + plain_text(text, 100) + "' is not HOST:PORT: " + cause);
  };
  if (text.find('/') != std::string_view::npos) throw bad("it has a /");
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

Address parse_address(std::string_view text) {
  text = trimmed(text);
  const auto bad = [&](const char* cause) {
    return BadInput("'" + plain_text(text, 100) + "' is not a server's address: " + cause);
  };
  const Transport transport = text.starts_with(tls_prefix)   ? Transport::tls
                              : text.starts_with(tcp_prefix) ? Transport::tcp
                                                             : Transport::unstated;
  const std::string_view rest =
      text.substr(transport == Transport::unstated ? 0 : tls_prefix.size());
  if (rest.find("://") != std::string_view::npos) throw bad("only tls:// or tcp:// may start one");

  const std::size_t slash = rest.find('/');
  Address address = parse_host_and_port(rest.substr(0, slash));
  address.transport = transport;
  if (slash == std::string_view::npos) return address;

  if (transport == Transport::tcp) throw bad("plain TCP has no fingerprint");
  for (const char digit : rest.substr(slash + 1))
    address.fingerprint += digit >= 'A' && digit <= 'Z' ? static_cast<char>(digit + 32) : digit;
  if (address.fingerprint.size() != fingerprint_size ||
      address.fingerprint.find_first_not_of(fingerprint_digits) != std::string::npos) {
    throw bad("the fingerprint after the / must be 26 characters, from a-z and 2-7");
  }
  return address;
}

bool needs_tls(const Address& address, bool on_loopback) {
  if (!address.fingerprint.empty()) return true;
  return address.transport == Transport::unstated ? !on_loopback
                                                  : address.transport == Transport::tls;
}

std::string to_string(const Address& address) {
  const bool ipv6 = address.host.find(':') != std::string::npos;
  std::string text;
  if (address.transport == Transport::tls) text = tls_prefix;
  if (address.transport == Transport::tcp) text = tcp_prefix;
  text += (ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
  return address.fingerprint.empty() ? text : text + "/" + address.fingerprint;
}

}  // namespace nightshift::inline text
