// The name and the password with which a command joins a session.
#pragma once

#include <fmt/core.h>

#include <cstdlib>

#include "shared/net/wire/framing.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::lab {

inline constexpr std::string_view password_help =
    "NIGHTSHIFT_PASSWORD gives the session's password.";

// Throws BadInput, with a message that does not include the text.
inline void check_plain(const std::string& text, std::size_t max_bytes, std::string_view what) {
  if (!is_plain(text, max_bytes))
    throw BadInput(fmt::format("{} is up to {} bytes of printable text", what, max_bytes));
}

// The password has no flag, because anyone on the machine can read a program's arguments. Throws
// BadInput.
inline std::string session_password() {
  const char* variable = std::getenv("NIGHTSHIFT_PASSWORD");
  const std::string password = variable == nullptr ? "" : variable;
  check_plain(password, net::max_password_bytes, "NIGHTSHIFT_PASSWORD");
  return password;
}

}  // namespace nightshift::lab
