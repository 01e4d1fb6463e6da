// Repeatable noise, and the easing curves that shape it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/ext/vector_float3.hpp>

namespace nightshift::figure {

// 0 at `from` and 1 at `to`, clamped beyond them. `from` may be greater than `to`.
inline float ramp(float from, float to, float value) {
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

// Like `ramp`, but easing in and out (smoothstep).
inline float ease(float from, float to, float value) {
  const float share = ramp(from, to, value);
  return share * share * (3 - 2 * share);
}

// The share of a gap that closes in `dt`, if it shrinks by a factor of e every `lag` seconds.
inline float catch_up(float dt, float lag) { return 1 - std::exp(-dt / lag); }

// A repeatable random number from 0 up to 1. Each `stream` is an independent sequence.
float chance(std::int64_t index, std::uint32_t stream);

// A smooth curve between -1 and 1 that turns about once for each unit of `time`.
float wander(double time, std::uint32_t stream);

// A value from -1 to 1 that holds still, then snaps to another, about once in `period` seconds. It
// uses `stream` and `stream + 1`.
float fits(double seconds, double period, std::uint32_t stream);

// Smooth blobs between -1 and 1, about one unit across.
float blotches(glm::vec3 point);

// Blotches with ragged edges.
float mottle(glm::vec3 point);

}  // namespace nightshift::figure
