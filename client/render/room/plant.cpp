// Models of the building's machinery and stores.
#include <algorithm>
#include <cmath>

#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float plant_decal_lift = 0.005F;

// A builder turned on its side, so that its y axis runs to the right.
Builder lying(const Builder& builder, vec3 from) { return builder.at(from, 0, 0, -pi / 2); }

void build_valve(const Builder& builder) {
  const Finish red = painted(paint(0x8a2018), 0.2F);
  builder.at({0, 0, 0.1F}, 0, pi / 2)
      .lathe({{0.1F, 0}, {0.12F, -0.015F}, {0.135F, 0}, {0.12F, 0.015F}, {0.1F, 0}}, 8, red);
  builder.pipe({0, 0, 0}, {0, 0, 0.11F}, 0.02F, red);
  builder.cord({-0.11F, 0, 0.1F}, {0.11F, 0, 0.1F}, 0.025F, red);
  builder.cord({0, -0.11F, 0.1F}, {0, 0.11F, 0.1F}, 0.025F, red);
}

void build_generator(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish green = steel(0x4c6a48, 0.2F);
  const Finish iron = steel(0x34322e);
  const Finish rust = steel(0x6a4430);
  builder.box({0, 0, 0}, {3.6F, 0.25F, 1.6F}, iron);
  builder.print({0, 0.125F, 0.8F + plant_decal_lift}, {"hazard", "", {3.6F, 0.24F}});
  // The engine, with six cylinders and its radiator.
  builder.box({-0.75F, 0.25F, 0}, {1.5F, 1.05F, 1.1F}, green);
  each_along(1.4F, 0.24F, [&](float x) {
    builder.drum({x - 0.75F, 1.3F, 0.2F}, 0.1F, 0.26F, iron);
    builder.pipe({x - 0.75F, 1.45F, 0.25F}, {x - 0.75F, 0.9F, 0.62F}, 0.03F, steel(0xa06a38, 0.4F));
    builder.pipe({x - 0.75F, 1.5F, 0.2F}, {x - 0.75F, 1.72F, -0.25F}, 0.05F, rust);
  });
  builder.pipe({-1.45F, 1.72F, -0.25F}, {0.05F, 1.72F, -0.25F}, 0.11F, rust);
  builder.pipe({0, 1.65F, -0.25F}, {0, 2.9F, -0.25F}, 0.13F, rust);
  builder.pipe({-1.5F, 0.9F, 0.62F}, {-0.1F, 0.9F, 0.62F}, 0.04F, iron);
  builder.print({-0.9F, 0.56F, 0.55F + plant_decal_lift}, {"stencil", "No 1 DIESEL", {1, 0.24F}});
  builder.box({-1.65F, 0.25F, 0}, {0.28F, 1.6F, 1.4F}, iron);
  builder.at({-1.79F - plant_decal_lift, 1.05F, 0}, -pi / 2)
      .print({0, 0, 0}, {"grille", "", {1.2F, 1.4F}});
  // The alternator.
  lying(builder, {0.3F, 0.9F, 0}).drum({0, 0, 0}, 0.62F, 1.4F, green);
  for (const float x : {0.5F, 0.95F, 1.4F})
    lying(builder, {x, 0.9F, 0}).drum({0, 0, 0}, 0.66F, 0.07F, iron);
  // The panel, with a place for the fuse.
  builder.box({0, 0.25F, 0.68F}, {0.72F, 1.55F, 0.24F}, steel(0x70746c));
  builder.print({0, 1.6F, 0.8F + plant_decal_lift}, {"dials", "", {0.6F, 0.2F}}, 0.25F);
  builder.box({0, 1.08F, 0.8F}, {0.44F, 0.32F, plant_decal_lift}, hollow);
  for (const float x : {-0.13F, 0.0F, 0.13F}) {
    builder.drum({x, 1.13F, 0.81F}, 0.035F, 0.22F, lit(0xd8cca8, 0.1F));
  }
  builder.print({0, 0.8F, 0.8F + plant_decal_lift}, {"sign", "DANGER|440 V", {0.44F, 0.28F}});
  builder.ball({0, 1.86F, 0.7F}, 0.07F, lit(0xffa020, 3));
  builder.glimmer({0, 1.7F, 1.25F}, {0.3F, 0.16F, 0.03F});
}

void build_hopper(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish zinc = steel(0x7c807c, 0.25F);
  const Finish iron = steel(0x3a3632);
  builder.lathe({{0.14F, 1.05F}, {0.76F, 1.75F}}, 12, zinc);
  builder.lathe({{0.76F, 1.75F}, {0.76F, 2.6F}}, 12, zinc);
  builder.lathe({{0.76F, 2.6F}, {0.2F, 2.8F}, {0.2F, 2.9F}}, 12, zinc);
  for (const float y : {1.73F, 2.55F}) builder.drum({0, y, 0}, 0.79F, 0.06F, iron);
  for (const float x : {-0.56F, 0.56F}) {
    for (const float z : {-0.56F, 0.56F}) builder.box({x, 0, z}, {0.08F, 1.8F, 0.08F}, iron);
  }
  builder.pipe({0, 1.2F, 0}, {0, 0.95F, 0.74F}, 0.13F, zinc);
  builder.box({0, 0.78F, 0.7F}, {0.3F, 0.3F, 0.18F}, steel(0x7a2a22));
  build_valve(builder.at({0, 0.98F, 0.72F}));
  builder.print({0, 2.15F, 0.77F}, {"sign", "CAST FEED|NOT FOR|CHILDREN", {0.7F, 0.55F}}, 0.05F);
  builder.at({0, 0, 0.5F})
      .lathe({{0.42F, 0}, {0.2F, 0.1F}, {0, 0.17F}}, 9, painted(paint(0x5a201a), 0.6F));
}

void build_boiler(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish iron = steel(0x443a34);
  const Builder shell = builder.at({0, 1.2F, -1}, 0, pi / 2);
  builder.box({0, 0, 0}, {1.7F, 0.5F, 1.8F}, {Surface::brick});
  shell.drum({0, 0, 0}, 0.95F, 1.9F, iron);
  for (const float z : {0.2F, 1.0F, 1.8F}) shell.drum({0, z, 0}, 0.99F, 0.08F, steel(0x2a2624));
  builder.box({0, 0.55F, 0.92F}, {0.8F, 0.62F, 0.1F}, steel(0x242020));
  each_along(0.6F, 0.12F, [&](float x) {
    builder.box({x, 0.66F, 0.97F}, {0.06F, 0.4F, plant_decal_lift}, lit(0xff5a10, 3));
  });
  builder.glimmer({0, 0.8F, 1.5F}, {1.2F, 0.3F, 0.04F});
  builder.print({0, 1.6F, 0.9F + plant_decal_lift}, {"dials", "", {0.84F, 0.28F}});
  builder.pipe({0, 2, -0.3F}, {0, 2.9F, -0.3F}, 0.24F, iron);
  for (const float x : {-0.7F, 0.7F}) {
    builder.pipe({x, 1.6F, 0.6F}, {x, 2.9F, 0.6F}, 0.06F, steel(0x8a5a34));
    build_valve(builder.at({x, 2.1F, 0.62F}));
  }
}

void build_barrel(const Builder& builder, const Block& /*block*/, Random& random) {
  constexpr std::array colours{0x7a2a20U, 0x2a4a6aU, 0x7a6a28U};
  const Finish paintwork = steel(colours.at(random.below(colours.size())), 0.2F);
  builder.drum({0, 0, 0}, 0.29F, 0.88F, paintwork);
  for (const float y : {0.28F, 0.58F, 0.87F}) {
    builder.at({0, y, 0}).lathe({{0.29F, 0}, {0.31F, 0.015F}, {0.29F, 0.03F}}, 10, steel(0x302c28));
  }
}

void build_sacks(const Builder& builder, const Block& /*block*/, Random& random) {
  builder.box({0, 0, 0}, {1.4F, 0.12F, 1}, timber(0x70583a));
  for (int layer = 0; layer < 4; ++layer) {
    for (const float x : {-0.34F, 0.34F}) {
      if (layer == 3 && x > 0) continue;
      const Finish hessian = painted(shaded(paint(0x94805a), random.between(0.7F, 1)));
      const Builder sack = builder.at({x, 0.25F + 0.24F * static_cast<float>(layer), 0},
                                      random.between(-0.2F, 0.2F), pi / 2);
      sack.stretched({1, 1, 0.42F})
          .lathe({{0, -0.48F},
                  {0.3F, -0.43F},
                  {0.35F, -0.15F},
                  {0.35F, 0.15F},
                  {0.3F, 0.43F},
                  {0, 0.48F}},
                 8, hessian);
    }
  }
}

void build_crates(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  builder.box({0, 0, 0}, size - vec3(0.04F, 0.01F, 0.04F), {Surface::boards, vec3(1.3F)});
  const Finish batten = timber(0x5e462c);
  for (const float y : {0.0F, size.y - 0.1F})
    builder.box({0, y, 0}, {size.x, 0.1F, size.z}, batten);
  for (const float x : {-0.5F, 0.5F})
    builder.box({x * (size.x - 0.1F), 0.1F, 0}, {0.1F, size.y - 0.2F, size.z}, batten);
  builder.print({0, size.y / 2, size.z / 2 - 0.01F},
                {"stencil", block.text, {size.x * 0.7F, size.y * 0.4F}});
  build_clutter(builder.at({0, size.y, 0}, random.between(-0.6F, 0.6F)), random);
}

// The pipes run from the back of the block to the front, but turn up into the ceiling a little
// before each end, where they would hide a name plate.
void build_pipes(const Builder& builder, const Block& block, Random& random) {
  constexpr std::array colours{0x6a4430U, 0x56605aU, 0x7a7460U, 0x6a2420U};
  const vec3 size = block.size - vec3(0, 0, std::min(3.6F, block.size.z / 3));
  Builder run = builder;
  run.tags.casts_shadow = false;
  each_along(size.x, 0.24F, [&](float x) {
    const float radius = std::min(random.between(0.04F, 0.11F), size.y / 2);
    const Finish finish = steel(colours.at(random.below(colours.size())), 0.25F);
    run.pipe({x, radius + 0.03F, -size.z / 2}, {x, radius + 0.03F, size.z / 2}, radius, finish);
    for (const float end : {-0.5F, 0.5F}) {
      run.drum({x, 0.02F, end * size.z}, radius + 0.01F, size.y - 0.02F, finish);
    }
  });
  each_along(size.z, 3, [&](float z) {
    run.box({0, 0, z}, {size.x, 0.03F, 0.07F}, steel(0x2c2a28));
    for (const float x : {-0.5F, 0.5F})
      run.for_small_things().cord({x * size.x, 0, z}, {x * size.x, size.y, z}, 0.03F,
                                  steel(0x2c2a28));
  });
}

void build_standpipe(const Builder& builder, const Block& block, Random& /*random*/) {
  const float height = block.size.y;
  builder.pipe({-0.1F, 0, 0.09F}, {-0.1F, height, 0.09F}, 0.075F, steel(0x6a4430, 0.25F));
  builder.pipe({0.14F, 0, 0.05F}, {0.14F, height, 0.05F}, 0.035F, steel(0x56605a, 0.25F));
  for (const float y : {0.2F, 0.75F})
    builder.drum({-0.1F, height * y, 0.09F}, 0.1F, 0.05F, steel(0x302c28));
  build_valve(builder.at({-0.1F, height * 0.45F, 0.1F}));
}

void build_fuse_box(const Builder& builder, const Block& /*block*/, Random& random) {
  builder.box({0, 0, 0.06F}, {0.6F, 0.8F, 0.14F}, steel(0x686c66));
  builder.print({0, 0.58F, 0.13F + plant_decal_lift}, {"dials", "", {0.3F, 0.15F}});
  builder.print({0, 0.25F, 0.13F + plant_decal_lift}, {"hazard", "", {0.5F, 0.12F}});
  builder.box({0.23F, 0.7F, 0.13F}, {0.03F, 0.03F, 0.02F},
              lit(random.below(2) == 0 ? 0xff3018 : 0xffa020, 4));
  for (const float x : {-0.18F, 0.0F, 0.12F})
    builder.pipe({x, 0.8F, 0.03F}, {x, 1.8F, 0.03F}, 0.018F, steel(0x4a4844));
}

void build_extinguisher(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  builder.at({0, 0, 0.1F})
      .lathe({{0, 0}, {0.085F, 0}, {0.085F, 0.4F}, {0.03F, 0.48F}}, 8,
             painted(paint(0x9a1c16), 0.4F));
  builder.box({0.02F, 0.48F, 0.1F}, {0.13F, 0.06F, 0.03F}, steel(0x2c2c2c));
  builder.cord({-0.04F, 0.5F, 0.1F}, {-0.12F, 0.15F, 0.13F}, 0.025F, hollow);
}

}  // namespace

std::span<const Kind> plant_kinds() {
  static constexpr std::array kinds{
      Kind{"generator", build_generator, {3.6F, 2, 1.6F}},
      Kind{"hopper", build_hopper, {1.6F, 2.9F, 1.6F}},
      Kind{"boiler", build_boiler, {2, 2.2F, 2}},
      Kind{"barrel", build_barrel, {0.6F, 0.9F, 0.6F}},
      Kind{"sacks", build_sacks, {1.4F, 1.1F, 1}},
      Kind{"crates", build_crates},
      Kind{"pipes", build_pipes, {}, true},
      Kind{"standpipe", build_standpipe},
      Kind{"fuse_box", build_fuse_box, {0.6F, 0.8F, 0.14F}},
      Kind{"extinguisher", build_extinguisher, {0.25F, 0.55F, 0.2F}},
  };
  return kinds;
}

}  // namespace nightshift::render
