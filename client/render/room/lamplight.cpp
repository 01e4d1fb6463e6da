#include "client/render/room/lamplight.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "shared/world/furnishings.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float lamp_power = 15;
constexpr float bounce = 0.07F;  // the share that arrives indirectly, off other surfaces
constexpr float glimmer_reach = 3;
constexpr float rack_clarity = 0.45F;
constexpr float clearance = 0.03F;  // keeps a surface out of the shadow of what it touches
constexpr std::array probe_heights{0.3F, 0.9F};

// These bound the time that a crowded level takes to load. The nearest are kept.
constexpr std::size_t max_solids = 64;
constexpr std::size_t max_lamps = 64;

float largest(vec3 values) { return std::max({values.x, values.y, values.z}); }

// Falls smoothly from 1 to nothing at `reach`.
float fade_out(float distance_squared, float reach) {
  const float left = std::max(1 - distance_squared / (reach * reach), 0.0F);
  return left * left;
}

template <typename Item, typename Distance>
void keep_nearest(std::vector<Item>& items, std::size_t count, Distance distance) {
  if (items.size() <= count) return;
  std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(count), {}, distance);
  items.resize(count);
}

}  // namespace

float lamp_falloff(vec3 to_lamp, bool bare) {
  const float squared = glm::dot(to_lamp, to_lamp) + 1e-6F;
  const float downward = std::max(to_lamp.y, 0.0F) / std::sqrt(squared);
  const float share = bare ? 0.26F + 0.14F * downward : 0.08F + 0.92F * std::pow(downward, 7.0F);
  return lamp_power * share * fade_out(squared, lamp_reach) / (2 + squared);
}

vec3 Shade::local(vec3 point) const {
  const vec3 offset = point - middle;
  return {offset.x * turn.x - offset.z * turn.y, offset.y, offset.x * turn.y + offset.z * turn.x};
}

float Shade::distance(vec3 point) const {
  return glm::length(glm::max(glm::abs(local(point)) - half, 0.0F));
}

bool Shade::crosses(vec3 from, vec3 to) const {
  const vec3 start = local(from);
  const vec3 rate = 1.0F / (local(to) - start + 1e-6F);
  const vec3 inner = glm::max(half - clearance, 0.0F);
  const vec3 low = (-inner - start) * rate;
  const vec3 high = (inner - start) * rate;
  const float enters = std::max(largest(glm::min(low, high)), 0.0F);
  const float leaves = std::min(-largest(-glm::max(low, high)), 1.0F);
  return enters < leaves;
}

std::vector<RoomLights> lights_by_room(const Level& level, const Interior& interior,
                                       std::span<const Glimmer> glimmers) {
  std::vector<RoomLights> rooms(interior.size());
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    rooms[room].lamps.assign(interior.lamps_for(room).begin(), interior.lamps_for(room).end());
  }
  for (const Glimmer& glimmer : glimmers) {
    rooms[interior.room_nearest(glimmer.at)].glimmers.push_back(glimmer);
  }
  int number = -1;
  for (const Block& block : level.blocks) {
    ++number;
    // Doors move, and most of a ramp's box is air, so neither casts a baked shadow.
    if ((block.door && !can_fall(block)) || block.ramp) continue;
    const vec3 half = block.size / 2.0F;
    const Shade shade{block.at + vec3(0, half.y, 0),
                      half,
                      {std::cos(block.yaw), std::sin(block.yaw)},
                      block.opaque ? 0 : rack_clarity,
                      number};
    for (const std::size_t room : interior.open_to(interior.room_nearest(shade.middle))) {
      rooms[room].shades.push_back(shade);
    }
  }
  return rooms;
}

Lamplight::Lamplight(const Level& level, const RoomLights& room, const Quad& quad)
    : level_(&level) {
  vec3 middle{0};
  for (const Corner& corner : quad.corners) middle += corner.position / 4.0F;
  float radius = 0;
  for (const Corner& corner : quad.corners) {
    radius = std::max(radius, glm::distance(corner.position, middle));
  }

  float farthest = 0;
  for (const std::size_t lamp : room.lamps) {
    const vec3 to_lamp = level.lamps[lamp].at - middle;
    faces_a_lamp_ = faces_a_lamp_ || glm::dot(to_lamp, quad.corners[0].normal) > 0;
    if (glm::length(to_lamp) >= radius + lamp_reach) continue;
    lamps_.push_back(lamp);
    farthest = std::max(farthest, glm::length(to_lamp));
  }
  keep_nearest(lamps_, max_lamps,
               [&](std::size_t lamp) { return glm::distance(level.lamps[lamp].at, middle); });
  for (const Glimmer& glimmer : room.glimmers) {
    if (glm::distance(glimmer.at, middle) < radius + glimmer_reach) glimmers_.push_back(glimmer);
  }

  for (const Shade& shade : room.shades) {
    if (shade.block == quad.tags.block) continue;
    const float gap = shade.distance(middle) - radius;
    if (gap < 2 * probe_heights.back()) near_.push_back(&shade);
    if (gap < farthest) between_.push_back(&shade);
  }
  for (std::vector<const Shade*>* shades : {&near_, &between_}) {
    keep_nearest(*shades, max_solids, [&](const Shade* shade) { return shade->distance(middle); });
  }
}

// Ambient occlusion. A probe above an open surface is as far from every solid as it is high; in a
// corner it is nearer to one.
float Lamplight::openness(const Corner& corner) const {
  float open = 1;
  for (const float height : probe_heights) {
    const vec3 probe = corner.position + corner.normal * height;
    float room = height;
    for (const Shade* shade : near_) room = std::min(room, shade->distance(probe));
    open -= 0.3F * (1 - room / height);
  }
  return open;
}

BakedLight Lamplight::at(const Corner& corner) const {
  BakedLight light{.openness = openness(corner)};
  const auto facing = [&](vec3 to_light) {
    return std::max(glm::dot(corner.normal, to_light), 0.0F) / (glm::length(to_light) + 1e-3F);
  };

  for (const std::size_t lamp : lamps_) {
    const vec3 source = level_->lamps[lamp].at;
    const vec3 to_lamp = source - corner.position;
    const bool bare = is_bare(level_->lamps[lamp]);
    float share = lamp_falloff(to_lamp, bare) * (facing(to_lamp) + (bare ? 2.0F : 1.0F) * bounce) *
                  light.openness;
    int weakest = 0;
    for (int slot = 1; slot < 4; ++slot) {
      if (light.shares[slot] < light.shares[weakest]) weakest = slot;
    }
    for (const Shade* shade : between_) {
      if (share <= light.shares[weakest]) break;
      if (shade->crosses(corner.position, source)) share *= shade->clarity;
    }
    if (share > light.shares[weakest]) {
      light.shares[weakest] = share;
      light.lamps[weakest] = static_cast<float>(lamp);
    }
  }

  for (const Glimmer& glimmer : glimmers_) {
    const vec3 to_glimmer = glimmer.at - corner.position;
    const float squared = glm::dot(to_glimmer, to_glimmer);
    light.steady += glimmer.colour * (facing(to_glimmer) + bounce) *
                    fade_out(squared, glimmer_reach) / (0.3F + squared);
  }
  return light;
}

}  // namespace nightshift::render
