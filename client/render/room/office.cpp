// Models of the furniture of the office, the booth and the archive.
#include <algorithm>
#include <cmath>

#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"
#include "client/render/room/hideouts.hpp"
#include "client/render/room/kinds.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float office_decal_lift = 0.004F;

// A picture tube in its case, standing on the origin. Its glass is at z = 0.
void build_tube(const Builder& builder, glm::vec2 size, const Finish& casing, const Print& picture,
                vec3 tint) {
  builder.box({0, 0, -0.06F}, {size + 0.09F, 0.12F}, casing);
  builder.box({0, 0.02F, -0.24F}, {size * 0.9F, 0.26F}, casing);
  builder.print({0, size.y / 2 + 0.05F, office_decal_lift},
                {picture.kind, picture.text, size, picture.seed}, 1.1F, tint);
}

void build_papers(const Builder& builder, Random& random) {
  for (int sheet = 1; sheet <= 3; ++sheet) {
    builder
        .at({random.between(-0.1F, 0.1F), office_decal_lift * static_cast<float>(sheet), 0},
            random.between(-0.7F, 0.7F), -pi / 2)
        .print({0, 0, 0}, {"notice", "INCIDENT|REPORT", {0.21F, 0.3F}});
  }
}

void build_drawers(const Builder& builder, vec3 size, const Finish& finish, Random& random) {
  builder.box({0, 0, -0.02F}, size - vec3(0.01F, 0, 0.04F), finish);
  each_along(size.y - 0.06F, 0.34F, [&](float y) {
    const float out = random.below(9) == 0 ? 0.14F : 0;
    const Builder drawer = builder.at({0, size.y / 2 + y, size.z / 2 - 0.02F + out});
    drawer.box({0, -0.15F, -0.1F}, {size.x - 0.07F, 0.3F, 0.22F},
               {finish.surface, finish.colour * random.between(0.8F, 1.3F)});
    drawer.for_small_things().box({0, -0.05F, 0.02F}, {0.14F, 0.025F, 0.03F},
                                  steel(0xa8a49c, 0.4F));
    drawer.for_small_things().box({0, 0.03F, 0.01F}, {0.11F, 0.055F, office_decal_lift},
                                  painted(palette::cream));
  });
}

void build_computer_desk(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish beige = painted(paint(0x9a917a), 0.05F);
  builder.table({2.4F, 0.76F, 0.8F}, timber(0x6a4a2e), steel(0x34342e));
  build_drawers(builder.at({-0.88F, 0, 0}), {0.48F, 0.7F, 0.7F}, steel(0x565a4c), random);
  const Builder top = builder.at({0, 0.76F, 0});
  top.box({0.4F, 0, -0.06F}, {0.52F, 0.12F, 0.44F}, beige);
  top.box({0.52F, 0.05F, 0.16F}, {0.15F, 0.015F, office_decal_lift}, hollow);
  top.box({0.2F, 0.05F, 0.16F}, {0.02F, 0.015F, office_decal_lift}, lit(0xf0a020));
  build_tube(top.at({0.4F, 0.13F, 0.16F}), {0.4F, 0.3F}, beige,
             {"screen", "WEE WORLDS|NIGHT SYSTEM||> READY_"}, {0.12F, 1, 0.25F});
  top.glimmer({0.4F, 0.4F, 0.55F}, {0.03F, 0.22F, 0.06F});
  const Builder keys = top.at({0.4F, 0.012F, 0.3F}, 0.05F, 0.12F);
  keys.box({0, 0, 0}, {0.46F, 0.02F, 0.16F}, beige);
  each_along(0.13F, 0.033F, [&](float z) {
    keys.box({0, 0.02F, z}, {0.42F, 0.01F, 0.022F}, painted(paint(0x5c564a)));
  });
  build_papers(top.at({-0.25F, 0, 0.14F}), random);
  top.drum({0.9F, 0, 0.2F}, 0.045F, 0.1F, painted(paint(0xa83028), 0.4F));
  build_teddy(top.at({1, 0, -0.2F}, -0.5F).scaled(0.8F), random);
  // A telephone, off its hook, and a reading lamp.
  top.box({-0.55F, 0, -0.15F}, {0.2F, 0.08F, 0.22F}, painted(paint(0x7a1c18), 0.3F));
  top.at({-0.62F, 0, 0.15F}, 0.6F)
      .box({0, 0, 0}, {0.06F, 0.05F, 0.22F}, painted(paint(0x7a1c18), 0.3F));
  top.drum({-0.95F, 0, -0.15F}, 0.09F, 0.025F, steel(0x8a7438));
  top.pipe({-0.95F, 0, -0.15F}, {-0.9F, 0.42F, -0.08F}, 0.012F, steel(0x8a7438));
  top.at({-0.9F, 0.36F, -0.02F})
      .lathe({{0.15F, 0}, {0.11F, 0.09F}, {0, 0.12F}}, 8, lit(0x2c7a44, 0.35F));
}

void build_television(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish casing = painted(paint(0x242226), 0.05F);
  builder.table({0.9F, 0.74F, 0.65F}, steel(0x3a3a3c), steel(0x2c2c2e));
  builder.box({0, 0.2F, 0}, {0.86F, 0.03F, 0.6F}, steel(0x3a3a3c));
  each_along(0.7F, 0.045F, [&](float x) {
    if (random.below(5) == 0) return;
    builder.box({x, 0.23F, 0.18F}, {0.034F, 0.2F, 0.12F}, casing);
    builder.box({x, 0.26F, 0.24F}, {0.024F, 0.14F, office_decal_lift}, painted(paint(0xb8a47c)));
  });
  builder.box({0, 0.76F, 0.05F}, {0.66F, 0.17F, 0.48F}, painted(paint(0x56555a), 0.15F));
  builder.box({-0.1F, 0.84F, 0.29F}, {0.34F, 0.05F, office_decal_lift}, hollow);
  builder.print({0.2F, 0.865F, 0.29F + office_decal_lift}, {"display", "12:00", {0.17F, 0.065F}},
                1.6F);
  each_along(0.3F, 0.06F, [&](float x) {
    builder.box({x - 0.1F, 0.785F, 0.29F}, {0.04F, 0.025F, 0.02F}, casing);
  });
  build_tube(builder.at({0, 0.95F, 0.27F}).stretched({1, 1, 1.5F}), {0.7F, 0.53F}, casing,
             {"screen", "PLAY||INSERT TAPE"}, {0.14F, 0.24F, 1});
  builder.glimmer({0, 1.2F, 0.8F}, {0.04F, 0.08F, 0.4F});
}

void build_monitors(const Builder& builder, const Block& /*block*/, Random& random) {
  constexpr std::array names{"CAM 1", "CAM 2", "CAM 3", "CAM 4", "CAM 5", "CAM 6"};
  const Finish casing = painted(paint(0x46443e), 0.05F);
  for (const float y : {0.0F, 0.44F}) builder.box({0, y, 0}, {1.6F, 0.03F, 0.4F}, steel(0x2c2c2e));
  for (std::size_t index = 0; index < scene::monitor_bank::count; ++index) {
    build_tube(builder.at(scene::monitor_bank::foot(index), scene::monitor_bank::turn(index)),
               scene::monitor_bank::screen, casing, {"monitor", names.at(index), {}, index},
               vec3(0.75F, 0.9F, 1) * random.between(0.35F, 0.7F));
  }
  builder.glimmer({0, 0.4F, 0.7F}, {0.08F, 0.1F, 0.13F});
}

void build_chair(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish vinyl = painted(paint(0x5a3424), 0.2F);
  builder.table({0.46F, 0.47F, 0.46F}, vinyl, steel(0x55524e));
  const Builder back = builder.at({0, 0.45F, -0.2F}, 0, -0.12F);
  back.box({0, 0.2F, 0}, {0.44F, 0.24F, 0.04F}, vinyl);
  for (const float x : {-0.18F, 0.18F})
    back.pipe({x, 0, -0.02F}, {x, 0.4F, -0.02F}, 0.015F, steel(0x55524e));
}

void build_cabinets(const Builder& builder, const Block& block, Random& random) {
  each_along(block.size.x, 0.5F, [&](float x) {
    build_drawers(builder.at({x, 0, 0}), {0.5F, block.size.y, block.size.z}, steel(0x56604e),
                  random);
    if (random.below(4) == 0)
      build_carton(builder.at({x, block.size.y, 0}, random.between(-0.3F, 0.3F)), random);
  });
}

// The middle locker is hollow, and its door opens.
void build_lockers(const Builder& still, const Block& block, Random& random) {
  const Builder builder = still.for_leaf({Leaf::Role::hideout});
  const vec3 size = block.size;
  const Finish carcass = steel(0x262a30);
  const Finish paintwork = steel(0x48607a, 0.06F);
  const float count = 2 * std::floor(std::min(size.x / 0.84F, 19.0F)) + 1;
  const float pitch = size.x / count;
  const glm::vec2 leaf{pitch - 0.04F, size.y - 0.14F};
  const float depth = size.z - 0.04F;
  for (const float side : {-0.25F, 0.25F})
    builder.box({side * (size.x + leaf.x), 0, -0.02F}, {(size.x - leaf.x) / 2, size.y, depth},
                carcass);
  builder.box({0, 0, 0.01F - size.z / 2}, {leaf.x, size.y, 0.02F}, carcass);
  builder.box({0, 0, -0.02F}, {leaf.x, 0.1F, depth}, carcass);
  builder.box({0, size.y - 0.04F, -0.02F}, {leaf.x, 0.04F, depth}, carcass);
  each_along(size.x, pitch, [&](float x) {
    Builder door = builder.at({x - leaf.x / 2, 0.1F, size.z / 2 - 0.03F});
    if (std::abs(x) < pitch / 2) {
      door = door.for_leaf({.role = Leaf::Role::hideout, .turn = -2});
      build_louvred_door(door, leaf, paintwork);
    } else {
      door = door.at({0, 0, 0}, random.below(5) == 0 ? -0.35F : 0);
      door.box({leaf.x / 2, 0, 0}, {leaf, 0.02F}, paintwork);
      door.print({leaf.x / 2, size.y * 0.8F, 0.01F + office_decal_lift},
                 {"grille", "", {0.26F, 0.24F}});
    }
    door.box({leaf.x - 0.05F, size.y * 0.45F, 0.02F}, {0.025F, 0.12F, 0.02F}, steel(0xa8a49c));
  });
}

// Shelves of box files, open on both sides.
void build_files(const Builder& builder, const Block& block, Random& random) {
  constexpr std::array spines{0x6a2a24U, 0x2c4458U, 0x8a7c58U, 0x3a4c34U, 0x8a7c58U};
  const vec3 size = block.size;
  const Finish frame = steel(0x4a4c48);
  for (const float x : {-0.5F, 0.5F})
    builder.box({x * (size.x - 0.04F), 0, 0}, {0.04F, size.y, size.z}, frame);
  each_along(std::min(size.y, 4.0F), 0.45F, [&](float level) {
    const float y = size.y / 2 + level - 0.17F;
    builder.box({0, y, 0}, {size.x - 0.08F, 0.03F, size.z}, frame);
    each_along(size.x - 0.16F, 0.15F, [&](float x) {
      if (random.below(4) == 0) return;
      const Builder file = builder.at({x, y + 0.03F, 0}, 0, 0, random.below(7) == 0 ? 0.16F : 0);
      file.box({0, 0, 0}, {0.125F, random.between(0.27F, 0.35F), size.z * 0.85F},
               painted(paint(spines.at(random.below(spines.size())))));
      for (const float turn : {0.0F, pi}) {
        const float z = size.z * 0.425F + office_decal_lift;
        file.at({0, 0, 0}, turn)
            .face({{{-0.04F, 0.14F, z}, {0.04F, 0.14F, z}, {0.04F, 0.23F, z}, {-0.04F, 0.23F, z}}},
                  painted(paint(0xb0a688)));
      }
    });
  });
}

void build_counter(const Builder& builder, const Block& /*block*/, Random& random) {
  builder.box({0, 0, -0.03F}, {2.4F, 0.9F, 0.36F}, {Surface::panels});
  builder.box({0, 0.9F, 0}, {2.4F, 0.05F, 0.42F}, painted(paint(0x5a6a5c), 0.2F));
  const Builder top = builder.at({0, 0.95F, 0});
  const Builder console = top.at({0.6F, 0, 0.02F}, -0.15F, 0.25F);
  console.box({0, -0.02F, 0}, {0.42F, 0.09F, 0.22F}, steel(0x3a3a38));
  console.drum({-0.13F, 0.07F, 0}, 0.035F, 0.02F, lit(0x30c048, 0.8F));
  console.drum({0, 0.07F, 0}, 0.035F, 0.02F, lit(0xe0a020, 0.8F));
  console.drum({0.13F, 0.07F, 0}, 0.05F, 0.035F, lit(0xe02018, 0.8F));
  top.drum({-0.55F, 0, 0}, 0.06F, 0.025F, steel(0x2c2c2c));
  top.pipe({-0.55F, 0, 0}, {-0.52F, 0.2F, 0.06F}, 0.008F, steel(0x8a8a88));
  top.ball({-0.52F, 0.22F, 0.07F}, 0.03F, steel(0x3a3a3a));
  top.at({-0.9F, 0, 0.05F})
      .lathe({{0.055F, 0}, {0.045F, 0.035F}, {0.008F, 0.055F}, {0, 0.075F}}, 8,
             steel(0xc09838, 0.6F));
  build_papers(top.at({0, 0, 0.04F}), random);
}

void build_bench(const Builder& builder, const Block& block, Random& /*random*/) {
  builder.table(block.size, timber(0x6a4a2e), steel(0x34342e));
}

// The camera's lens is at the front of its block, and its bracket goes back and up.
void build_camera(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Builder body = builder.at({0, 0.08F, 0}, 0, 0.35F);
  body.box({0, 0, 0}, {0.14F, 0.13F, 0.3F}, painted(paint(0x8a867a), 0.1F));
  body.box({0, 0.025F, 0.15F}, {0.08F, 0.08F, 0.03F}, {.colour = vec3(0.004F), .gloss = 0.8F});
  body.box({0.05F, 0.105F, 0.15F}, {0.022F, 0.022F, 0.01F}, lit(0xff2010, 5));
  builder.pipe({0, 0.15F, -0.05F}, {0, 0.3F, -0.3F}, 0.02F, steel(0x3a3a38));
}

}  // namespace

std::span<const Kind> office_kinds() {
  static constexpr std::array kinds{
      Kind{"computer_desk", build_computer_desk, {2.4F, 0.76F, 0.8F}},
      Kind{"television", build_television, {0.9F, 1.6F, 0.65F}},
      Kind{"monitors", build_monitors, scene::monitor_bank::size},
      Kind{"chair", build_chair, {0.5F, 0.9F, 0.5F}},
      Kind{"cabinets", build_cabinets},
      Kind{"lockers", build_lockers},
      Kind{"files", build_files},
      Kind{"counter", build_counter, {2.4F, 0.95F, 0.42F}},
      Kind{"bench", build_bench},
      Kind{"camera", build_camera, {0.15F, 0.3F, 0.35F}},
  };
  return kinds;
}

}  // namespace nightshift::render
