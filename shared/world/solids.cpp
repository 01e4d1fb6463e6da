#include "shared/world/solids.hpp"

#include <algorithm>
#include <cmath>

namespace nightshift::inline world {
namespace {

// The part of a segment, from 0 to 1, that is left after cutting it with planes.
struct Span {
  float enter = 0;
  float leave = 1;

  // Keeps the part where a value, which is `from` and `to` at the two ends, is below zero.
  bool keep_negative(float from, float to) {
    if (from >= 0 && to >= 0) return false;
    if (from >= 0) enter = std::max(enter, from / (from - to));
    if (to >= 0) leave = std::min(leave, from / (from - to));
    return enter < leave;
  }

  bool keep_within(float from, float to, float half) {
    return keep_negative(from - half, to - half) && keep_negative(-half - from, -half - to);
  }
};

}  // namespace

Solids::Solids(const Level& level) {
  std::vector<FloorGrid::Box> footprints;
  std::vector<BoxIndex::Box> bounds;
  for (const Block& block : level.blocks) {
    const glm::vec2 front = heading(block.yaw);
    const glm::vec2 half = flat(block.size) / 2.0F;
    const glm::vec2 right(-front.y, front.x);
    solids_.push_back({
        .centre = flat(block.at),
        .right = right,
        .front = front,
        .half_size = half,
        .reach = {std::abs(right.x) * half.x + std::abs(front.x) * half.y,
                  std::abs(right.y) * half.x + std::abs(front.y) * half.y},
        .bottom = block.at.y,
        .top = block.at.y + block.size.y,
        .ramp = block.ramp && half.y > 0,
        .opaque = block.opaque,
        .door = block.door ? std::optional(doorways_.size()) : std::nullopt,
    });
    if (block.door) doorways_.push_back(block.at);

    const Solid& solid = solids_.back();
    const auto [low, high] =
        footprints.emplace_back(FloorGrid::Box{solid.centre - solid.reach - contact_tolerance,
                                               solid.centre + solid.reach + contact_tolerance});
    bounds.push_back({{low.x, solid.bottom, low.y}, {high.x, solid.top, high.y}});
  }
  grid_ = FloorGrid(footprints);
  index_ = BoxIndex(bounds);
}

glm::vec2 Solids::Solid::to_local(glm::vec2 point) const {
  return {glm::dot(point - centre, right), glm::dot(point - centre, front)};
}

float Solids::Solid::height_at(glm::vec2 local) const {
  return ramp ? bottom + (top - bottom) * (local.y + half_size.y) / (2 * half_size.y) : top;
}

bool Solids::Solid::crosses(glm::vec3 from, glm::vec3 to) const {
  Span span;
  if (!span.keep_negative(bottom - from.y, bottom - to.y)) return false;
  const glm::vec2 a = to_local(flat(from));
  const glm::vec2 b = to_local(flat(to));
  return span.keep_negative(from.y - height_at(a), to.y - height_at(b)) &&
         span.keep_within(a.y, b.y, half_size.y) && span.keep_within(a.x, b.x, half_size.x);
}

inline std::optional<Solids::Contact> Solids::contact(const Solid& solid, glm::vec2 centre,
                                                      float radius) {
  if (std::abs(centre.x - solid.centre.x) >= solid.reach.x + radius ||
      std::abs(centre.y - solid.centre.y) >= solid.reach.y + radius) {
    return std::nullopt;
  }
  const glm::vec2 local = solid.to_local(centre);
  const glm::vec2 nearest(std::clamp(local.x, -solid.half_size.x, solid.half_size.x),
                          std::clamp(local.y, -solid.half_size.y, solid.half_size.y));
  const glm::vec2 gap = local - nearest;
  const float distance = glm::length(gap);
  if (distance >= radius) return std::nullopt;
  return Contact{solid.right * gap.x + solid.front * gap.y, distance, solid.height_at(nearest)};
}

inline std::optional<Solids::Contact> Solids::obstruction(const Solid& solid, glm::vec3 feet,
                                                          float radius, const Physique& physique) {
  const float knee = feet.y + physique.step_height;
  if (solid.top <= knee || solid.bottom >= feet.y + physique.height) return std::nullopt;
  const std::optional<Contact> touch = contact(solid, flat(feet), radius);
  return touch && touch->top > knee ? touch : std::nullopt;
}

float Solids::ground(glm::vec3 feet, const Physique& physique, const DoorSet& open) const {
  const float knee = feet.y + physique.step_height;
  float highest = -max_level_extent;
  for (const std::size_t index : grid_.near(flat(feet), physique.radius)) {
    const Solid& solid = solids_[index];
    if ((solid.ramp ? solid.bottom : solid.top) > knee || !solid.stands(open)) continue;
    if (!solid.ramp && solid.top <= highest) continue;
    const std::optional<Contact> touch = contact(solid, flat(feet), physique.radius);
    if (touch && touch->top <= knee) highest = std::max(highest, touch->top);
  }
  return highest;
}

glm::vec3 Solids::push_out(glm::vec3 feet, const Physique& physique, const DoorSet& open) const {
  // Search twice the radius, because a push out of one block may move the body against another.
  for (const std::size_t index : grid_.near(flat(feet), 2 * physique.radius)) {
    const Solid& solid = solids_[index];
    const std::optional<Contact> touch = obstruction(solid, feet, physique.radius, physique);
    if (!touch || touch->distance == 0 || !solid.stands(open)) continue;
    const glm::vec2 push = touch->away * (physique.radius / touch->distance - 1);
    feet += glm::vec3(push.x, 0, push.y);
  }
  return feet;
}

std::optional<glm::vec3> Solids::standing_room(glm::vec3 at, const Physique& physique) const {
  const glm::vec3 feet(at.x, ground(at, physique, {}), at.z);
  const bool fits = std::abs(feet.y - at.y) < physique.step_height && !overlaps(feet, physique, {});
  return fits ? std::optional(feet) : std::nullopt;
}

bool Solids::overlaps(glm::vec3 feet, const Physique& physique, const DoorSet& open) const {
  return std::ranges::any_of(grid_.near(flat(feet), physique.radius), [&](std::size_t index) {
    return obstruction(solids_[index], feet, physique.radius - contact_tolerance, physique) &&
           solids_[index].stands(open);
  });
}

// In a large level, a long line's bounding box holds many solids that the line misses. So the line
// is tested in pieces, and one of the first few pieces usually hits a wall.
bool Solids::any_crosses(glm::vec3 from, glm::vec3 to, const DoorSet& open,
                         bool only_opaque) const {
  constexpr std::size_t few_solids = 64;
  constexpr float piece_length = 6;
  constexpr float most_pieces = 64;
  const glm::vec3 run = to - from;
  const float wanted = (std::abs(run.x) + std::abs(run.z)) / piece_length;
  const int pieces =
      solids_.size() > few_solids && wanted < most_pieces ? static_cast<int>(wanted) + 1 : 1;
  const auto crosses = [&](std::size_t index) {
    const Solid& solid = solids_[index];
    return (solid.opaque || !only_opaque) && solid.crosses(from, to) && solid.stands(open);
  };
  glm::vec3 start = from;
  for (int piece = 1; piece <= pieces; ++piece) {
    const glm::vec3 end =
        piece == pieces ? to
                        : from + run * (static_cast<float>(piece) / static_cast<float>(pieces));
    const glm::vec3 low(std::min(start.x, end.x), std::min(start.y, end.y),
                        std::min(start.z, end.z));
    const glm::vec3 high(std::max(start.x, end.x), std::max(start.y, end.y),
                         std::max(start.z, end.z));
    if (index_.any_near({low - contact_tolerance, high + contact_tolerance}, crosses)) return true;
    start = end;
  }
  return false;
}

bool Solids::blocks_reach(glm::vec3 from, glm::vec3 to, const DoorSet& open) const {
  return any_crosses(from, to, open, false);
}

bool Solids::blocks_sight(glm::vec3 from, glm::vec3 to, const DoorSet& open) const {
  return any_crosses(from, to, open, true);
}

}  // namespace nightshift::inline world
