#include "client/render/room/overhead.hpp"

#include <algorithm>
#include <cmath>

#include "client/render/paint/palette.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::render {

using glm::vec3;

namespace {

constexpr Finish glass{.colour = vec3(0.45F), .glow = 9};

// A caged lamp, mounted on the wall behind the light's position.
void build_emergency_lamp(const Builder& builder) {
  const Finish iron = steel(0x34302e);
  builder.box({0, -0.11F, -0.13F}, {0.3F, 0.22F, 0.06F}, iron);
  builder.stretched({1.4F, 1, 1})
      .ball({0, 0, -0.05F}, 0.085F, {.colour = {0.4F, 0.05F, 0.04F}, .glow = 14});
  for (const float x : {-0.05F, 0.05F}) {
    builder.for_small_things().box({x, -0.095F, -0.03F}, {0.012F, 0.19F, 0.14F}, iron);
  }
}

void build_pendant(const Builder& builder) {
  builder.ball({0, 0, 0}, 0.055F, glass);
  builder.lathe({{0.2F, 0.04F}, {0.04F, 0.15F}, {0, 0.17F}}, 8, steel(0x30403a));
  builder.lathe({{0, 0.13F}, {0.2F, 0.04F}}, 8, {.colour = vec3(0.3F), .glow = 1.5F});
}

void build_tube(const Builder& builder) {
  builder.box({0, 0.2F, 0}, {0.2F, 0.1F, 1.3F}, {Surface::metal, vec3(0.3F), 0.2F, 0.8F});
  builder.box({0, 0.15F, 0}, {0.06F, 0.05F, 1.2F}, glass);
}

}  // namespace

void build_lamp(const Builder& builder, const Lamp& lamp, float drop) {
  if (lamp.kind == lamp_kind::emergency) return build_emergency_lamp(builder);
  if (lamp.kind == "tube") return build_tube(builder);
  if (lamp.kind != "fluorescent") {
    builder.cord({0, 0.07F, 0}, {0, drop, 0}, 0.02F, hollow);
    return lamp.kind == "pendant" ? build_pendant(builder) : builder.ball({0, 0, 0}, 0.08F, glass);
  }

  constexpr float length = 1.7F;
  const Finish enamel{Surface::metal, vec3(0.3F), 0.2F, 0.25F};
  builder.box({0, 0.04F, 0}, {0.42F, 0.07F, length + 0.1F}, enamel);
  for (const float side : {-1.0F, 1.0F}) {
    builder.box({side * 0.1F, -0.02F, 0}, {0.07F, 0.06F, length}, glass);
    builder.for_small_things().cord({0, 0.1F, side * 0.6F}, {0, 0.3F, side * 0.6F}, 0.03F,
                                    painted(palette::ink));
  }
}

void build_duct(const Builder& builder, const Block& block, Random& random) {
  constexpr float section = 3.2F;
  const Finish sheet{Surface::metal, linear(paint(0x54545a)), 0.25F};
  const Finish flange{Surface::metal, linear(paint(0x38363a)), 0.2F};
  const vec3 size = block.size;
  builder.box({0, 0, 0}, size, sheet);
  Builder fittings = builder;
  fittings.tags.casts_shadow = false;
  for (int joint = 0; joint < static_cast<int>(size.z / section); ++joint) {
    const float z = section * (static_cast<float>(joint) + 0.25F) - size.z / 2;
    fittings.box({0, -0.035F, z}, {size.x + 0.07F, size.y + 0.25F, 0.07F}, flange);
    if (random.below(3) != 0) continue;
    fittings.at({0, -0.005F, z + section / 2}, 0, pi / 2)
        .print({0, 0, 0}, {"grille", "", {size.x * 0.7F, 0.7F}});
  }
}

void build_bunting(const Builder& builder, const Block& block, Random& random) {
  constexpr float flag_length = 0.34F;
  const vec3 size = block.size;
  const int flags = std::clamp(static_cast<int>(size.x / 0.4F), 1, 200);
  const float sag = std::max(size.y - flag_length, 0.0F);
  const auto string_at = [&](int flag) {
    const float along = 2 * static_cast<float>(flag) / static_cast<float>(flags) - 1;
    return vec3(along * size.x / 2, size.y - sag * (1 - along * along), 0);
  };
  for (int flag = 0; flag < flags; ++flag) {
    const vec3 left = string_at(flag);
    const vec3 next = string_at(flag + 1);
    const vec3 thread{0, 0.014F, 0};
    builder.for_small_things().two_sided({left, next, next + thread, left + thread},
                                         painted(paint(0x6a6254)));
    if (random.below(7) == 0) continue;
    const vec3 right = left + (next - left) * 0.74F;
    const vec3 tip = (left + right) / 2.0F + vec3(0, -flag_length, random.between(-0.08F, 0.08F));
    const Paint colour = toy_colour(random);
    builder.two_sided({tip, right, left, left},
                      painted(shaded(colour, random.between(0.5F, 0.8F))));
  }
}

void build_banner(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const float height = size.y * 0.55F;
  const float droop = std::atan2(size.y * 0.22F, size.x);  // one of its cords has slipped
  const Builder cloth = builder.at({0, size.y * 0.11F + height / 2, 0}, 0, 0, -droop);
  const Print print{"banner", block.text, {size.x, height}, random.next()};
  for (const float side : {-1.0F, 1.0F}) {
    cloth.at({0, 0, 0}, side < 0 ? pi : 0).print({0, 0, 0}, print);
    const vec3 corner{side * size.x / 2, height + size.y * 0.11F * (1 - side), 0};
    builder.cord(corner, {corner.x, size.y, 0}, 0.02F, painted(paint(0x6a6254)));
  }
}

// The balloons lost their gas long ago, and dangle by their strings.
void build_balloons(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  for (int count = 0; count < 4; ++count) {
    const float scale = random.between(0.6F, 1.1F);
    const vec3 knot = size * vec3{random.between(-0.5F, 0.5F), random.between(0.3F, 0.65F),
                                  random.between(-0.5F, 0.5F)};
    builder.for_small_things().cord(knot, {knot.x * 0.3F, size.y, knot.z * 0.3F}, 0.012F,
                                    painted(paint(0x8a8270)));
    builder.at(knot).scaled(scale).lathe(
        {{0, -0.4F}, {0.1F, -0.365F}, {0.14F, -0.27F}, {0.1F, -0.14F}, {0.015F, 0}}, 8,
        painted(shaded(toy_colour(random), 0.7F), 0.6F));
  }
}

// A tile has gone, its neighbour hangs by an edge, and cables droop through the gap.
void build_broken_ceiling(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const float top = size.y - 0.012F;
  builder.box({0, top, 0}, {size.x, 0.01F, size.z}, {.colour = vec3(0)});
  const float reach = std::min(size.x / 2, size.y);
  builder.at({-size.x / 2, top, 0}, 0, 0, -random.between(0.5F, 1.2F))
      .box({reach / 2, -0.03F, 0}, {reach, 0.03F, size.z * 0.95F}, painted(paint(0x6a5846)));
  for (int cable = 0; cable < 2; ++cable) {
    const float drop = size.y * random.between(0.4F, 1);
    const float z = size.z * random.between(-0.4F, 0.4F);
    const auto point = [&](int step) {
      const float along = static_cast<float>(step) / 3 - 1;
      return vec3(size.x * (0.2F + 0.25F * along), top - drop * (1 - along * along), z * along);
    };
    for (int step = 0; step < 6 - 2 * cable; ++step) {
      builder.for_small_things().cord(point(step), point(step + 1), 0.028F,
                                      painted(paint(0x3a3230), 0.3F));
    }
  }
}

}  // namespace nightshift::render
