#include "tools/python/core/scenery.hpp"

#include "server/bots/senses.hpp"

namespace nightshift::gym {
namespace {

// Of the places that are offered, keeps the nearest. One on another floor counts as far away.
struct Nearest {
  glm::vec3 from;
  const glm::vec3* place = nullptr;
  float least = bots::any_distance;

  void offer(const glm::vec3& other) {
    const glm::vec3 offset = (other - from) * glm::vec3(1, 8, 1);
    if (glm::dot(offset, offset) >= least) return;
    least = glm::dot(offset, offset);
    place = &other;
  }
};

}  // namespace

float ray_angle(std::size_t ray) {
  return bots::screen_across * (1 - 2 * static_cast<float>(ray) / (ray_count - 1));
}

Scenery::Scenery(const Level& level)
    : bounds_(bounds_of(level)), hideouts_(hideouts_in(level, Solids(level))) {
  std::vector<BoxIndex::Box> boxes;
  std::size_t doors = 0;
  for (const Block& block : level.blocks) {
    if (block.door && can_fall(block)) {
      pieces_.push_back({block.at, doors});
      furniture_.set(doors);
    }
    const float top = block.at.y + block.size.y;
    obstacles_.push_back({flat(block.at), heading(block.yaw), flat(block.size) / 2.0F, block.at.y,
                          top, block.ramp, block.door ? std::optional(doors++) : std::nullopt});
    BoxIndex::Box& box = boxes.emplace_back(BoxIndex::Box{block.at, block.at});
    for (const glm::vec2 corner : footprint(block)) {
      const glm::vec3 point(corner.x, top, corner.y);
      box = {glm::min(box.low, point), glm::max(box.high, point)};
    }
  }
  index_ = BoxIndex(boxes);
  for (std::size_t ray = 0; ray < ray_count; ++ray) {
    cosines_[ray] = cosine(ray_angle(ray));
    sines_[ray] = sine(ray_angle(ray));
  }
}

const glm::vec3* Scenery::nearest_hideout(glm::vec3 from, std::string_view kind) const {
  Nearest nearest{from};
  for (const Hideout& hideout : hideouts_) {
    if (kind.empty() || hideout.kind == kind) nearest.offer(hideout.front);
  }
  return nearest.place;
}

const glm::vec3* Scenery::nearest_furniture(glm::vec3 from, const DoorSet& pieces) const {
  Nearest nearest{from};
  for (const Piece& piece : pieces_) {
    if (pieces[piece.door]) nearest.offer(piece.middle);
  }
  return nearest.place;
}

Rays Scenery::cast(const Pose& pose, float height, float range, const DoorSet& open) const {
  const glm::vec2 from = flat(pose.position);
  const float y = pose.position.y + height;
  // The fan lies within the triangle that is made by its edges and the tangent at its middle.
  const glm::vec2 middle = from + pose.ahead * range;
  const glm::vec2 aside = glm::abs(pose.left * (range * sines_[0] / cosines_[0]));
  const glm::vec2 low = glm::min(from, middle - aside);
  const glm::vec2 high = glm::max(from, middle + aside);

  Rays lengths;
  lengths.fill(range);
  index_.any_near({{low.x, y, low.y}, {high.x, y, high.y}}, [&](std::size_t index) {
    const Obstacle& block = obstacles_[index];
    if (y <= block.bottom || y >= block.top || (block.door && open[*block.door])) return false;
    // In the block's frame, x is across it and y is towards its front.
    const auto turned = [&](glm::vec2 way) {
      return glm::vec2(way.y * block.front.x - way.x * block.front.y, glm::dot(way, block.front));
    };
    const glm::vec2 start = turned(from - block.centre);
    const glm::vec2 ahead = turned(pose.ahead);
    const glm::vec2 left = turned(pose.left);
    const glm::vec2 most = block.half_size - start;
    glm::vec2 least = -block.half_size - start;
    if (block.ramp)
      least.y += 2 * block.half_size.y * (y - block.bottom) / (block.top - block.bottom);
    // This loop has no branches, so that the compiler can do four rays at a time.
    for (std::size_t ray = 0; ray < ray_count; ++ray) {
      const float per_x = 1 / (ahead.x * cosines_[ray] + left.x * sines_[ray]);
      const float per_y = 1 / (ahead.y * cosines_[ray] + left.y * sines_[ray]);
      const auto smaller = [](float a, float b) { return a < b ? a : b; };
      const auto larger = [](float a, float b) { return a > b ? a : b; };
      const float enter = larger(larger(smaller(least.x * per_x, most.x * per_x),
                                        smaller(least.y * per_y, most.y * per_y)),
                                 0);
      const float leave =
          smaller(larger(least.x * per_x, most.x * per_x), larger(least.y * per_y, most.y * per_y));
      lengths[ray] = smaller(enter < leave ? enter : range, lengths[ray]);
    }
    return false;
  });
  return lengths;
}

}  // namespace nightshift::gym
