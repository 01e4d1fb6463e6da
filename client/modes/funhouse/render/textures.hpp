// The textures of the hall of mirrors.
#pragma once

#include "client/render/paint/canvas.hpp"
#include "client/render/paint/noise.hpp"

namespace nightshift::render {

// Whatever is painted white or blue-white can glow.
enum class Skin : std::uint8_t {
  plain,
  mirror_wall,  // a whole wall, seen from its cell
  door_wall,
  leaves,  // both leaves of a door
  floor,   // a sixth of a cell's floor, with its wall along the top
  trodden_floor,
  ceiling,
  // These are partly transparent.
  glass,
  cracked_glass,
  shadow,
  chalk,
  pointer,
};

inline constexpr std::size_t skin_count = static_cast<std::size_t>(Skin::pointer) + 1;

// The middle of a wall is a hole, so that part of its texture is reused for these two strips. Each
// is a corner and a size, as shares of the texture.
inline constexpr glm::vec4 pole_strip{0.3F, 0.28F, 0.14F, 0.56F};
inline constexpr glm::vec4 frame_strip{0.54F, 0.28F, 0.14F, 0.56F};

Canvas paint_skin(Skin skin, const Noise& noise);

}  // namespace nightshift::render
