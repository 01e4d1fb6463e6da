// The values that a script finds in `params`.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace nightshift::ai {

inline constexpr std::size_t max_params = 64;
inline constexpr std::size_t max_param_bytes = 256;  // of a name, and of a value

// Each value is kept as it was typed. A script gets it as a boolean or a number if it reads as one.
using Params = std::map<std::string, std::string>;

// Sets a value, or replaces it. Throws BadInput.
void set_param(Params& params, std::string_view name, std::string_view value);

// The same, from "NAME=VALUE".
void set_param(Params& params, std::string_view setting);

// Whether a character can be part of a name in Lua.
constexpr bool is_name_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

}  // namespace nightshift::ai
