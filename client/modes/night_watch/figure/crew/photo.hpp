// The photograph on an ID card, rendered from the same model that stands at the window.
#pragma once

#include <cstdint>
#include <vector>

#include "client/scene/overlay.hpp"
#include "shared/modes/night_watch/face.hpp"

namespace nightshift::figure {

struct Photo {
  static constexpr int width = scene::Portrait::width;
  static constexpr int height = scene::Portrait::height;
  std::vector<std::uint8_t> rgba;  // sRGB and opaque, with the top row first
};

// Renders in software, without OpenGL. Too slow to call on every frame.
Photo take_photo(const Face& face);

// The pixels for a scene::Portrait of a packed Face.
inline std::vector<std::uint8_t> photo_of(std::uint32_t face) {
  return take_photo(unpack_face(face)).rgba;
}

}  // namespace nightshift::figure
