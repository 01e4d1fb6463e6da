// Checks on values that come from another program or from a file.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "shared/world/level.hpp"

namespace nightshift::net {

// A message that parses, but that no correct program would have written.
class BadMessage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Far beyond any level, and small enough that its square is finite.
inline constexpr float largest_wire_number = 1e6F;

inline float checked(float value, float low = -largest_wire_number,
                     float high = largest_wire_number) {
  if (value >= low && value <= high) return value;
  throw BadMessage("a number is out of range");
}

inline std::size_t checked_count(int count) {
  if (static_cast<std::size_t>(count) > max_level_parts) throw BadMessage("a list is too long");
  return static_cast<std::size_t>(count);
}

inline std::string checked(const std::string& text, std::size_t limit = max_level_text_bytes) {
  if (text.size() > limit) throw BadMessage("a name is too long");
  return text;
}

}  // namespace nightshift::net
