// The colours of Wee Worlds.
#pragma once

#include <array>

#include "client/render/paint/canvas.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {

namespace palette {
inline constexpr Paint red = paint(0xe0262a);
inline constexpr Paint cyan = paint(0x22bcd4);
inline constexpr Paint yellow = paint(0xf2c522);
inline constexpr Paint green = paint(0x35b83e);
inline constexpr Paint pink = paint(0xf25fa8);
inline constexpr Paint purple = paint(0x5a2d82);
inline constexpr Paint cream = paint(0xe6dab8);
inline constexpr Paint ink = paint(0x1c1218);
inline constexpr Paint felt = paint(0x5b93c4);

inline constexpr std::array toys{red, cyan, yellow, green, pink};
}  // namespace palette

inline Paint toy_colour(Random& random) {
  return palette::toys[random.below(palette::toys.size())];
}

constexpr Paint shaded(Paint colour, float brightness) {
  return {colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a};
}

constexpr Paint thinned(Paint colour, float opacity) {
  return {colour.r, colour.g, colour.b, colour.a * opacity};
}

// A paint's linear colour: the share of light that it reflects. The screen's gamma is taken as 2.
constexpr glm::vec3 linear(Paint colour) {
  return {colour.r * colour.r, colour.g * colour.g, colour.b * colour.b};
}

}  // namespace nightshift::render
