#include "client/render/room/builder.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "client/render/paint/palette.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 upward{0, 1, 0};

bool is_level(vec3 direction) { return std::abs(direction.y) < 0.9F; }

}  // namespace

Finish painted(Paint colour, float gloss) { return {Surface::plain, linear(colour), gloss}; }

Finish steel(std::uint32_t rgb, float gloss) { return {Surface::metal, linear(paint(rgb)), gloss}; }
Finish timber(std::uint32_t rgb) { return {Surface::wood, linear(paint(rgb)), 0.05F}; }
Finish lit(std::uint32_t rgb, float glow) { return {.colour = linear(paint(rgb)), .glow = glow}; }

Builder Builder::at(vec3 origin, float turn, float tip, float roll) const {
  Builder moved = *this;
  moved.placement_ = glm::rotate(glm::translate(placement_, origin), turn, upward);
  moved.placement_ = glm::rotate(glm::rotate(moved.placement_, tip, {1, 0, 0}), roll, {0, 0, 1});
  return moved;
}

Builder Builder::scaled(float scale) const { return stretched(vec3(scale)); }

Builder Builder::stretched(vec3 scale) const {
  Builder resized = *this;
  resized.placement_ = glm::scale(placement_, scale);
  return resized;
}

Builder Builder::for_leaf(Leaf leaf) const {
  leaf.block = tags.block;
  leaf.door = model_->doors;
  leaf.pivot = place(leaf.pivot);
  leaf.slide = placement_ * glm::vec4(leaf.slide, 0);
  Builder moving = *this;
  moving.tags.leaf = static_cast<int>(model_->leaves.size());
  moving.tags.in_doorway = leaf.role == Leaf::Role::door;
  model_->leaves.push_back(leaf);
  return moving;
}

Builder Builder::for_small_things() const {
  Builder detailed = *this;
  detailed.tags.small = true;
  return detailed;
}

// Texture coordinates use world space horizontally, so that neighbours match, and the builder's
// space vertically, so that a wall's skirting lies at its foot.
Quad Builder::flat_quad(const std::array<vec3, 4>& corners, const Finish& finish) const {
  Quad quad{.finish = finish, .tags = tags};
  const vec3 area =
      glm::cross(place(corners[2]) - place(corners[0]), place(corners[3]) - place(corners[1]));
  const vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : upward;
  const vec2 repeat = finish.surface == Surface::print ? vec2(1) : surface_size(finish.surface);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const vec3 position = place(corners[i]);
    const vec2 metres = is_level(normal)
                            ? vec2(glm::dot(position, glm::cross(upward, normal)), -corners[i].y)
                            : flat(position);
    quad.corners[i] = {position, normal, metres / repeat};
  }
  return quad;
}

void Builder::face(const std::array<vec3, 4>& corners, const Finish& finish) const {
  model_->quads.push_back(flat_quad(corners, finish));
}

void Builder::two_sided(const std::array<vec3, 4>& corners, const Finish& finish) const {
  face(corners, finish);
  face({corners[3], corners[2], corners[1], corners[0]}, finish);
}

void Builder::box(vec3 base, vec3 size, const Finish& finish) const {
  // Bits 0, 1 and 2 of a corner's number choose the far side in x, y and z.
  constexpr std::array<std::array<unsigned, 4>, 6> faces{
      {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}}};
  const auto corner = [&](unsigned bits) {
    return base + size * (vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) - vec3(0.5F, 0, 0.5F));
  };
  for (const auto& [a, b, c, d] : faces) face({corner(a), corner(b), corner(c), corner(d)}, finish);
}

void Builder::cord(vec3 from, vec3 to, float thickness, const Finish& finish) const {
  if (from == to) return;
  const vec3 along = glm::normalize(to - from);
  const vec3 side = glm::normalize(glm::cross(along, is_level(along) ? upward : vec3(1, 0, 0)));
  const vec3 other = glm::cross(along, side);
  const std::array<vec3, 4> around{side, other - side * 0.5F, -other - side * 0.5F, side};
  for (std::size_t i = 0; i + 1 < around.size(); ++i) {
    const vec3 a = around[i] * (thickness / 2);
    const vec3 b = around[i + 1] * (thickness / 2);
    face({from + a, from + b, to + b, to + a}, finish);
  }
}

void Builder::lathe(const std::vector<vec2>& outline, int sides, const Finish& finish) const {
  const vec2 repeat = surface_size(finish.surface);
  const auto corner = [&](std::size_t ring, int side) {
    const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
    const vec3 out{std::sin(angle), 0, std::cos(angle)};
    const vec2 slope =
        outline[std::min(ring + 1, outline.size() - 1)] - outline[ring == 0 ? 0 : ring - 1];
    const vec3 normal = placement_ * glm::vec4(out * slope.y - upward * slope.x, 0);
    const vec3 position = place(out * outline[ring].x + upward * outline[ring].y);
    return Corner{position, glm::length(normal) > 0 ? glm::normalize(normal) : upward,
                  (flat(position) + outline[ring].y * vec2(0.6F, -0.8F)) / repeat};
  };
  for (std::size_t ring = 0; ring + 1 < outline.size(); ++ring) {
    for (int side = 0; side < sides; ++side) {
      model_->quads.push_back({{corner(ring, side), corner(ring, side + 1),
                                corner(ring + 1, side + 1), corner(ring + 1, side)},
                               finish,
                               tags});
    }
  }
}

void Builder::table(vec3 size, const Finish& top, const Finish& legs) const {
  constexpr float thick = 0.05F;
  box({0, size.y - thick, 0}, {size.x, thick, size.z}, top);
  for (const float x : {-0.5F, 0.5F}) {
    for (const float z : {-0.5F, 0.5F}) {
      box({x * (size.x - 2 * thick), 0, z * (size.z - 2 * thick)}, {thick, size.y - thick, thick},
          legs);
    }
  }
}

void Builder::drum(vec3 base, float radius, float height, const Finish& finish) const {
  const int sides = radius < 0.06F ? 6 : radius < 0.35F ? 10 : 14;
  at(base).lathe({{0, 0}, {radius, 0}}, sides, finish);
  at(base).lathe({{radius, 0}, {radius, height}}, sides, finish);
  at(base).lathe({{radius, height}, {0, height}}, sides, finish);
}

void Builder::pipe(vec3 from, vec3 to, float radius, const Finish& finish) const {
  const vec3 run = to - from;
  at(from, std::atan2(run.x, run.z), std::atan2(glm::length(flat(run)), run.y))
      .lathe({{radius, 0}, {radius, glm::length(run)}}, 6, finish);
}

void Builder::ball(vec3 middle, float radius, const Finish& finish) const {
  const bool small = radius < 0.075F;
  const int rings = small ? 3 : 4;
  std::vector<vec2> outline;
  for (int ring = 0; ring <= rings; ++ring) {
    const float angle = pi * static_cast<float>(ring) / static_cast<float>(rings);
    outline.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
  }
  (small ? for_small_things() : *this).at(middle).lathe(outline, 2 * rings, finish);
}

void Builder::print(vec3 middle, const Print& print, float glow, vec3 tint) const {
  constexpr float smallest = 0.01F;
  if (print.size.x < smallest || print.size.y < smallest) return;
  constexpr std::array<vec2, 4> uvs{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
  std::array<vec3, 4> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = middle + vec3((uvs[i] - 0.5F) * print.size * vec2(1, -1), 0);
  }
  Quad quad = flat_quad(corners, {.surface = Surface::print, .colour = tint, .glow = glow});
  for (std::size_t i = 0; i < corners.size(); ++i) quad.corners[i].uv = uvs[i];
  quad.tags.casts_shadow = false;

  std::vector<Print>& prints = model_->prints;
  const auto same = std::ranges::find(prints, print);
  quad.print = static_cast<int>(same - prints.begin());
  if (same == prints.end()) prints.push_back(print);
  model_->quads.push_back(quad);
}

void Builder::glimmer(vec3 at, vec3 colour) const {
  model_->glimmers.push_back({place(at), colour});
}

}  // namespace nightshift::render
