// The photograph on an ID card. It is taken of the same model that stands at the window.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/modes/night_watch/face.hpp"

namespace nightshift {

struct Photo {
  static constexpr int width = 96;
  static constexpr int height = 120;
  std::vector<std::uint8_t> rgba;  // sRGB and opaque, with the top row first
};

// It needs no OpenGL, and is too slow to call on every frame.
Photo take_photo(const Face& face);

}  // namespace nightshift
