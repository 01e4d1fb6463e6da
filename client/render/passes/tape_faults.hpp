// The VHS faults of one frame, scanline by scanline.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <vector>

#include "client/scene/scene.hpp"

namespace nightshift::render {

// One texel of the line map.
struct Scanline {
  float shift = 0;     // to the right, as a share of the picture's width
  float snow = 0;      // how much of it is noise in place of picture, from 0 to 1
  float sparkle = 0;   // how many white streaks it has, from 0 to 1
  float dropout = -1;  // where a white comet starts, as a share of the width; below 0 for none
};

// `strength` scales every fault, from 0 to 1. The lines run from the bottom up.
std::vector<Scanline> scanlines(const scene::TapeWear& wear, float strength, double clock,
                                int count);

// The number of the current noise frame. Noise is redrawn thirty times a second.
std::uint64_t tape_frame(double clock);

}  // namespace nightshift::render
