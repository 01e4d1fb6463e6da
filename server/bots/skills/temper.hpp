// How a built-in bot plays.
#pragma once

#include <cstdint>

namespace nightshift::bots {

enum class Temper : std::uint8_t {
  careless,  // ignores Grinny
  careful,   // avoids Grinny, and watches it when it is near
  rusher,    // careless, but knows where the tapes are
  starer,    // careless until it notices Grinny; then it only stares and walks backwards
  skipper,   // ends every round as soon as it has begun
  refuser,   // careful, but lets nobody in
};

constexpr bool takes_care(Temper temper) {
  return temper == Temper::careful || temper == Temper::refuser;
}

}  // namespace nightshift::bots
