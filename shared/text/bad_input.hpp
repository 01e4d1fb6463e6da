// The error for a user's mistake in a flag or a file.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nightshift::inline text {

// A program that catches BadInput prints the message and exits with status 2.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  BadInput(std::string_view file, std::size_t line, std::string_view cause)
      : std::runtime_error(std::string(file) + ":" + std::to_string(line) + ": " +
                           std::string(cause)) {}
};

}  // namespace nightshift::inline text
