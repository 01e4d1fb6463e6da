// Models of the furniture of the workshops and the party room.
#include <algorithm>
#include <cmath>

#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"
#include "client/render/room/hideouts.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// The suit hangs by the scruff from the origin, with its head on its chest.
void build_empty_suit(const Builder& builder, Random& random) {
  const Finish felt = painted(shaded(glm::mix(toy_colour(random), paint(0x8a7a60), 0.6F), 0.55F));
  const Builder flat = builder.stretched({1, 1, 0.6F});
  flat.lathe(
      {{0, -1.12F}, {0.27F, -1}, {0.3F, -0.7F}, {0.22F, -0.36F}, {0.25F, -0.25F}, {0, -0.14F}}, 8,
      felt);
  flat.ball({0, -0.76F, 0.17F}, 0.19F, painted(shaded(palette::cream, 0.5F)));
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 hand{side * random.between(0.3F, 0.37F), -1.15F, 0.04F};
    const vec3 foot{side * 0.13F, random.between(-1.8F, -1.7F), 0};
    builder.pipe({side * 0.22F, -0.27F, 0}, hand, 0.06F, felt);
    builder.ball(hand, 0.09F, felt);
    builder.pipe({side * 0.13F, -1, 0}, foot, 0.085F, felt);
    builder.at(foot, 0, 0.9F).stretched({1, 0.7F, 1.6F}).ball({0, 0, 0.03F}, 0.1F, felt);
  }
  if (random.below(5) == 0) return;
  build_spare_head(builder.at({0, -0.32F, 0.05F}, random.between(-0.4F, 0.4F), 0.45F), random);
}

void build_suits(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const Finish tube = steel(0x6a6864, 0.3F);
  builder.pipe({-size.x / 2, size.y, 0}, {size.x / 2, size.y, 0}, 0.025F, tube);
  for (const float x : {-0.5F, 0.5F}) {
    builder.pipe({x * size.x, 0, 0}, {x * size.x, size.y, 0}, 0.025F, tube);
    builder.box({x * size.x, 0, 0}, {0.06F, 0.05F, size.z}, tube);
  }
  each_along(size.x - 0.1F, 0.75F, [&](float x) {
    builder.cord({x, size.y, 0}, {x, size.y - 0.3F, 0}, 0.02F, tube);
    if (random.below(7) == 0) return;  // this suit is missing, as if it had climbed down
    build_empty_suit(builder.at({x, size.y - 0.12F, 0}, random.between(-0.5F, 0.5F)), random);
  });
}

// Spare heads, in rows, all turned the same way.
void build_heads(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  for (const float x : {-0.5F, 0.5F})
    builder.box({x * (size.x - 0.05F), 0, 0}, {0.05F, size.y, size.z}, timber(0x5a4028));
  each_along(std::min(size.y, 3.0F), 0.7F, [&](float level) {
    const float y = size.y / 2 + level - 0.25F;
    builder.box({0, y, 0}, {size.x - 0.1F, 0.04F, size.z}, timber(0x6a4c30));
    each_along(std::min(size.x - 0.1F, 6.0F), 0.58F, [&](float x) {
      if (random.below(6) != 0) build_spare_head(builder.at({x, y + 0.04F, 0}, -0.2F * x), random);
    });
  });
}

void build_cog(const Builder& builder, float radius) {
  const Finish brass = steel(0xb08a38, 0.5F);
  builder.drum({0, 0, 0}, radius, 0.02F, brass);
  for (const float turn : {0.0F, 0.25F, 0.5F, 0.75F}) {
    builder.at({0, 0, 0}, turn * pi)
        .box({0, 0.002F, 0}, {2.5F * radius, 0.016F, 0.35F * radius}, brass);
  }
}

// The block's text chooses what is on the bench: "paint", or else clockwork.
void build_workbench(const Builder& still, const Block& block, Random& random) {
  const Builder builder = still.for_leaf({Leaf::Role::hideout});
  for (const float turn : {0.0F, pi})
    build_drape(builder.at({0, 0, 0}, turn).at({0, 0.86F, 0.4F}), {2.1F, 0.3F},
                painted(paint(0x6e6650)));
  builder.table({2.2F, 0.9F, 0.8F}, timber(0x7a5c3a), timber(0x4a3422));
  builder.box({0, 0.2F, 0}, {2.1F, 0.03F, 0.7F}, timber(0x4a3422));
  build_carton(builder.at({-0.72F, 0.23F, 0}), random);
  builder.box({0, 0.9F, -0.38F}, {2.2F, 1, 0.03F}, painted(paint(0x5c4c38)));
  each_along(2, 0.2F, [&](float x) {
    const float length = random.between(0.2F, 0.45F);
    if (random.below(4) == 0) return;
    builder.box({x, 1.75F - length, -0.35F}, {0.03F, length, 0.02F}, steel(0x8a8884, 0.4F));
    builder.box({x, 1.7F, -0.35F}, {random.between(0.04F, 0.13F), 0.08F, 0.03F},
                painted(paint(0x6a2018)));
  });
  const Builder top = builder.at({0, 0.9F, 0});
  build_spare_head(top.at({0.2F, 0, 0}, 0.3F), random);
  top.box({0.92F, 0, 0.28F}, {0.14F, 0.16F, 0.26F}, steel(0x34485a));
  for (const float x : {-0.85F, -0.55F, -0.28F, 0.62F}) {
    const Builder spot = top.at({x, 0, random.between(-0.2F, 0.25F)}, random.unit());
    if (block.text == "paint") {
      build_tin(spot.scaled(0.8F), random);
    } else {
      build_cog(spot.at({0, 0.03F, 0}, 0, random.between(0, 0.6F)), random.between(0.06F, 0.12F));
    }
  }
}

// The guests are still waiting for the cake to be cut.
void build_party_table(const Builder& still, const Block& /*block*/, Random& random) {
  const Builder builder = still.for_leaf({Leaf::Role::hideout});
  const Builder table = builder.stretched({1, 1, 0.5F});
  table.table({4, 0.62F, 2}, painted(paint(0xa09a88)), steel(0x55524e));
  const Finish cloth = painted(paint(0x8a4a68));
  builder.box({0, 0.53F, 0}, {4.02F, 0.08F, 1.02F}, cloth);
  builder.drum({0, 0.62F, 0}, 0.26F, 0.14F, painted(paint(0xb08890)));
  builder.drum({0, 0.76F, 0}, 0.17F, 0.12F, painted(paint(0xb8ac90)));
  for (const float x : {-0.09F, 0.0F, 0.09F}) {
    builder.drum({x, 0.88F, 0}, 0.01F, 0.09F, painted(palette::cyan));
    builder.ball({x, 0.99F, 0}, 0.016F, lit(0xffb040, 8));
  }
  builder.glimmer({0, 1.25F, 0}, {0.6F, 0.3F, 0.08F});
  for (const float turn : {0.0F, pi}) {
    build_drape(builder.at({0, 0, 0}, turn).at({0, 0.54F, 0.51F}), {4.02F, 0.19F}, cloth);
    build_drape(builder.at({0, 0, 0}, turn + pi / 2).at({0, 0.54F, 2.01F}), {1.02F, 0.19F}, cloth);
    each_along(3.8F, 0.9F, [&](float x) {
      const Builder place =
          builder.at({0, 0, 0}, turn).at({x, 0, -0.76F}, random.between(-0.2F, 0.2F));
      const Finish plastic = painted(shaded(toy_colour(random), 0.6F), 0.2F);
      place.table({0.4F, 0.36F, 0.4F}, plastic, plastic);
      place.box({0, 0.36F, -0.18F}, {0.4F, 0.36F, 0.04F}, plastic);
      place.for_small_things().drum({0, 0.62F, 0.45F}, 0.11F, 0.012F, painted(palette::cream));
      if (random.below(4) == 0) return;
      build_teddy(place.at({0, 0.36F, 0}).scaled(1.6F), random);
      build_party_hat(place.at({0, 0.96F, 0.06F}, 0, 0.3F), random);
    });
  }
}

}  // namespace

std::span<const Kind> workshop_kinds() {
  static constexpr std::array kinds{
      Kind{"suits", build_suits},
      Kind{"heads", build_heads},
      Kind{"workbench", build_workbench, {2.2F, 0.9F, 0.8F}},
      Kind{"party_table", build_party_table, {4, 0.7F, 2}},
  };
  return kinds;
}

}  // namespace nightshift::render
