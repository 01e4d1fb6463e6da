// How many seeds a test tries: a few by default, and hundreds under tools/sweep.
#pragma once

#include <cstdint>
#include <cstdlib>

namespace nightshift {

inline std::uint64_t seeds_to_try(std::uint64_t usual) {
  const char* asked = std::getenv("NIGHTSHIFT_TEST_SEEDS");
  return asked != nullptr ? std::strtoull(asked, nullptr, 10) : usual;
}

}  // namespace nightshift
