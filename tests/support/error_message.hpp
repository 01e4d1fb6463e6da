// Lets a test compare the message of an error.
#pragma once

#include <string>

#include "shared/text/bad_input.hpp"

namespace nightshift {

template <typename Error = BadInput, typename Action>
std::string error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace nightshift
