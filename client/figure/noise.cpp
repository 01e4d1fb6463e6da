#include "client/figure/noise.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_int3.hpp>

#include "shared/world/random.hpp"

namespace nightshift::figure {
namespace {

float lattice_value(int x, int y, int z) {
  const auto index = std::int64_t{x} + std::int64_t{y} * 4099 + std::int64_t{z} * 16785407;
  return 2 * Random{static_cast<std::uint64_t>(index)}.unit() - 1;
}

}  // namespace

float chance(std::int64_t index, std::uint32_t stream) {
  return random_stream(static_cast<std::uint64_t>(index), stream).unit();
}

float wander(double time, std::uint32_t stream) {
  const double whole = std::floor(time);
  const auto index = static_cast<std::int64_t>(whole);
  const float share = ease(0, 1, static_cast<float>(time - whole));
  return 2 * glm::mix(chance(index, stream), chance(index + 1, stream), share) - 1;
}

float fits(double seconds, double period, std::uint32_t stream) {
  constexpr float snap_seconds = 0.07F;
  const double whole = std::floor(seconds / period);
  const auto index = static_cast<std::int64_t>(whole);
  const float start = chance(index, stream + 1) * 0.8F * static_cast<float>(period);
  const float share =
      ease(start, start + snap_seconds, static_cast<float>(seconds - whole * period));
  return 2 * std::lerp(chance(index - 1, stream), chance(index, stream), share) - 1;
}

float blotches(glm::vec3 point) {
  const glm::vec3 corner = glm::floor(point);
  const glm::ivec3 cell(corner);
  const glm::vec3 within = point - corner;
  const glm::vec3 share = within * within * (3.0F - 2.0F * within);
  const auto along_x = [&](int y, int z) {
    return glm::mix(lattice_value(cell.x, y, z), lattice_value(cell.x + 1, y, z), share.x);
  };
  const auto along_y = [&](int z) {
    return glm::mix(along_x(cell.y, z), along_x(cell.y + 1, z), share.y);
  };
  return glm::mix(along_y(cell.z), along_y(cell.z + 1), share.z);
}

float mottle(glm::vec3 point) {
  return 0.57F * blotches(point) + 0.29F * blotches(point * 2.17F + 11.3F) +
         0.14F * blotches(point * 4.61F - 5.7F);
}

}  // namespace nightshift::figure
