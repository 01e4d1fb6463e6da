// The repeating textures that the room is covered in.
#pragma once

#include <cstddef>
#include <cstdint>

#include "client/render/paint/canvas.hpp"
#include "client/render/paint/noise.hpp"

namespace nightshift::render {

// In drawing order: the surfaces that tend to hide others come first.
enum class Surface : std::uint8_t {
  plain,  // near white and scuffed; it takes its colour from the object, as wood and metal do
  wood,
  metal,
  carpet,
  ball_bed,  // the balls at the bottom of a pit
  floor,
  wall,
  ceiling,
  // For the staff-only rooms. Each is pale, and takes a tint.
  blocks,
  brick,
  tiles,
  panels,
  stripes,
  concrete,
  lino,
  grating,
  boards,
  // Black light makes these glow.
  cosmic,
  galaxy,
  print,  // not repeating: a picture in the atlas, laid over something else
};

inline constexpr std::size_t repeating_surfaces = static_cast<std::size_t>(Surface::print);

// How many metres one repeat covers.
glm::vec2 surface_size(Surface surface);

Canvas paint_surface(Surface surface, const Noise& noise);

}  // namespace nightshift::render
