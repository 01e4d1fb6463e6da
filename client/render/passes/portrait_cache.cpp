#include "client/render/passes/portrait_cache.hpp"

#include <algorithm>
#include <utility>

namespace nightshift::render {
namespace {

constexpr glm::ivec2 photo_pixels{scene::Portrait::width, scene::Portrait::height};
constexpr glm::ivec2 grid{8, 4};
constexpr glm::ivec2 texture_pixels{grid.x * scene::Portrait::width,
                                    grid.y* scene::Portrait::height};

}  // namespace

PortraitCache::PortraitCache()
    : texture_(Format::bytes, texture_pixels, Sampling::smooth),
      slots_(std::size_t{grid.x} * grid.y) {}

// From the middle of the first pixel to the middle of the last, so that no neighbour bleeds in.
glm::vec2 PortraitCache::photo_size() {
  return glm::vec2(photo_pixels - 1) / glm::vec2(texture_pixels);
}

glm::vec2 PortraitCache::find(const scene::Portrait& portrait) {
  const std::uint32_t face = portrait.face;
  auto slot = std::ranges::find_if(
      slots_, [&](const Slot& other) { return other.last_use > 0 && other.face == face; });
  const bool known = slot != slots_.end();
  if (!known) slot = std::ranges::min_element(slots_, {}, &Slot::last_use);
  *slot = {face, ++uses_};
  const auto index = static_cast<int>(slot - slots_.begin());
  const glm::ivec2 corner = glm::ivec2(index % grid.x, index / grid.x) * photo_pixels;
  if (!known) {
    std::vector<std::uint8_t> bytes = portrait.develop(face);
    for (std::size_t red = 0; red < bytes.size(); red += 4) std::swap(bytes[red], bytes[red + 2]);
    texture_.write(corner, photo_pixels, bytes.data());
  }
  return (glm::vec2(corner) + 0.5F) / glm::vec2(texture_pixels);
}

}  // namespace nightshift::render
