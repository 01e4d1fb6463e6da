#include "client/render/room/doors.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "client/render/paint/palette.hpp"
#include "shared/world/building_kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float face = 0.035F;  // half a leaf's thickness
constexpr float door_decal_lift = 0.004F;

// Calls `build` for the front, and then turned round for the back.
template <typename Build>
void on_both_sides(const Builder& builder, Build build) {
  for (const float turn : {0.0F, pi}) build(builder.at({0, 0, 0}, turn));
}

int count_along(float length, float gap) {
  return std::clamp(static_cast<int>(std::round(length / gap)), 1, 64);
}

// The frame is built in two halves, since each half belongs to the room on its side.
void build_frame(const Builder& builder, vec3 size, const Finish& finish) {
  constexpr float jamb = 0.11F;
  constexpr float depth = 0.18F;
  on_both_sides(builder, [&](const Builder& side) {
    side.box({0, size.y - 0.03F, depth / 2}, {size.x + 2 * jamb - 0.06F, jamb, depth}, finish);
    for (const float x : {-0.5F, 0.5F}) {
      side.box({x * (size.x + jamb - 0.06F), 0, depth / 2}, {jamb, size.y - 0.03F, depth}, finish);
    }
  });
}

void build_pane(const Builder& side, vec3 base, glm::vec2 size) {
  side.box(base, {size + 0.06F, 0.012F}, steel(0x6a665e));
  side.box(base + vec3(0, 0.03F, 0), {size, 0.02F}, {.colour = vec3(0.003F), .gloss = 0.3F});
}

void build_swing_doors(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const bool barred = block.kind == door_kind::archive;
  const Finish paintwork = barred ? timber(0x5a3220) : steel(0x66483a, 0.05F);
  build_frame(builder, size, barred ? timber(0x3c2418) : steel(0x3c3834));
  const float width = size.x / 2;
  for (const float hand : {-1.0F, 1.0F}) {
    const Builder leaf =
        builder.for_leaf({.pivot = {hand * (width - 0.05F), 0, 0}, .turn = -hand * 1.66F})
            .at({hand * width / 2, 0, 0});
    leaf.box({0, 0, 0}, {width, size.y, 2 * face}, paintwork);
    on_both_sides(leaf, [&](const Builder& side) {
      side.box({0, 0.04F, face}, {width - 0.1F, 0.28F, door_decal_lift}, steel(0x74706a));
      if (barred) {
        for (const float y : {0.3F, 0.8F})
          side.box({0, size.y * y, face}, {width, 0.09F, 0.02F}, steel(0x302c2c));
      } else {
        build_pane(side, {0, size.y * 0.56F, face}, {width * 0.3F, size.y * 0.22F});
      }
      if (random.below(4) != 0) return;
      side.print({0, size.y * 0.35F, face + 3 * door_decal_lift}, {"claw_marks", "", {0.6F, 1.1F}});
    });
    leaf.box({-hand * (width / 2 - 0.08F), size.y * 0.38F, 0}, {0.07F, 0.26F, 0.13F},
             steel(barred ? 0xb88c38 : 0x8a8680, 0.4F));
    leaf.box({-hand * (width / 2 - 0.004F), 0, 0}, {0.008F, size.y, 2 * face + door_decal_lift},
             hollow);
  }
}

void build_sliding_doors(const Builder& builder, const Block& block) {
  const vec3 size = block.size;
  const bool airlock = block.kind == door_kind::airlock;
  build_frame(builder, size, steel(0x34363a));
  const float width = size.x / 2;
  for (const float hand : {-1.0F, 1.0F}) {
    const Builder leaf =
        builder.for_leaf({.slide = {hand * (width - 0.06F), 0, 0}}).at({hand * width / 2, 0, 0});
    leaf.box({0, 0, 0}, {width, size.y, 2 * face}, steel(airlock ? 0x76807a : 0x4c5660, 0.08F));
    leaf.box({-hand * (width / 2 - 0.015F), 0, 0}, {0.03F, size.y, 2 * face + 0.02F}, hollow);
    on_both_sides(leaf, [&](const Builder& side) {
      side.print({0, size.y * 0.36F, face + door_decal_lift},
                 {"hazard", "", {width - 0.06F, 0.24F}});
      build_pane(side, {0, size.y * 0.58F, face},
                 {width * 0.5F, size.y * (airlock ? 0.24F : 0.08F)});
    });
  }
}

// The only safe door in the building, and the most battered.
void build_office_door(const Builder& builder, const Block& block) {
  const vec3 size = block.size;
  build_frame(builder, size, steel(0x8a7428));
  const Builder leaf = builder.for_leaf({.slide = {size.x - 0.08F, 0, 0}});
  leaf.box({0, 0, 0}, {size.x, size.y, 4 * face}, steel(0x4e6654, 0.08F));
  on_both_sides(leaf, [&](const Builder& side) {
    for (const float y : {0.04F, 0.3F, 0.92F}) {
      side.box({0, size.y * y, 2 * face}, {size.x, 0.1F, 0.03F}, steel(0x34443a));
    }
    build_pane(side, {0, size.y * 0.68F, 2 * face}, {0.5F, 0.12F});
    side.print({0, size.y * 0.56F, 2 * face + door_decal_lift},
               {"stencil", "SECURITY", {1, 0.22F}});
  });
  leaf.box({-size.x / 2 + 0.16F, 0.9F, 0}, {0.05F, 0.36F, 0.24F}, steel(0x9a968e, 0.4F));
  leaf.print({0.1F, 1, 2 * face + 0.02F}, {"claw_marks", "", {1.1F, 1.7F}, 1});
  for (const float x : {-0.5F, 0.5F}) {
    const vec3 bulb{x * (size.x + 0.5F), size.y - 0.25F, 0.2F};
    builder.box(bulb, {0.12F, 0.2F, 0.1F}, lit(0x30e058, 2.5F));
    builder.glimmer(bulb + vec3(0, 0, 0.4F), {0.04F, 0.4F, 0.08F});
  }
}

void build_roller_door(const Builder& builder, const Block& block) {
  const vec3 size = block.size;
  build_frame(builder, size, steel(0x5a2a2a));
  const Builder leaf = builder.for_leaf({.pivot = {0, size.y, 0}, .rolled = 0.94F});
  leaf.box({0, 0, 0}, {size.x, size.y, 2 * face}, steel(0x55524e));
  on_both_sides(leaf, [&](const Builder& side) {
    side.print({0, size.y / 2, face + door_decal_lift}, {"shutter", "", size});
    side.print({0, 0.12F, face + 2 * door_decal_lift}, {"hazard", "", {size.x, 0.24F}});
  });
}

}  // namespace

void build_door(const Builder& builder, const Block& block, Random& random) {
  if (block.kind == door_kind::plain || block.kind == door_kind::archive) {
    build_swing_doors(builder, block, random);
  } else if (block.kind == door_kind::powered || block.kind == door_kind::airlock) {
    build_sliding_doors(builder, block);
  } else if (block.kind == door_kind::office) {
    build_office_door(builder, block);
  } else if (block.kind == door_kind::bay || block.kind == door_kind::dock) {
    build_roller_door(builder, block);
  } else {
    builder.for_leaf({.pivot = {0, block.size.y, 0}, .rolled = 0.99F})
        .box({0, 0, 0}, block.size, painted(paint(0x6a5a50)));
  }
}

// Both glow a little, so that they can be made out from the far end of a dark corridor.
void build_chain(const Builder& builder) {
  constexpr int links = 14;
  constexpr vec3 lock{0, 0, 0.05F};
  const Finish iron{.colour = linear(paint(0xa8a49c)), .gloss = 0.6F, .glow = 0.08F};
  const Finish brass{.colour = linear(paint(0xe0a828)), .gloss = 0.6F, .glow = 0.3F};
  for (const float x : {-0.7F, 0.7F}) {
    for (const float y : {-0.5F, 0.6F}) {
      const auto point = [&](int link) {
        const float share = static_cast<float>(link) / links;
        return glm::mix(vec3(x, y, 0.02F), lock, share) - vec3(0, 0.07F * std::sin(pi * share), 0);
      };
      builder.box({x, y - 0.05F, 0}, {0.1F, 0.1F, 0.03F}, iron);
      for (int link = 0; link < links; ++link)
        builder.cord(point(link), point(link + 1), link % 2 == 0 ? 0.06F : 0.025F, iron);
    }
  }
  for (const float x : {-0.06F, 0.06F})
    builder.pipe(lock + vec3(x, -0.1F, 0.03F), lock + vec3(x, 0.06F, 0.03F), 0.016F, iron);
  builder.box(lock + vec3(0, -0.29F, 0.03F), {0.24F, 0.21F, 0.07F}, brass);
  builder.box(lock + vec3(0, -0.24F, 0.066F), {0.03F, 0.09F, 0.004F}, hollow);
}

void build_latch(const Builder& builder) {
  const Finish bar{.colour = linear(paint(0xc8a020)), .gloss = 0.1F, .glow = 0.12F};
  builder.box({0, -0.09F, 0.01F}, {1.3F, 0.21F, 0.02F}, hollow);
  builder.box({0, -0.03F, 0.03F}, {1.2F, 0.09F, 0.04F}, bar);
  for (const float x : {-0.45F, -0.14F, 0.14F, 0.45F})
    builder.box({x, -0.07F, 0.03F}, {0.06F, 0.17F, 0.06F}, steel(0x302c2c));
}

void build_window(const Builder& builder, const Block& block, Random& /*random*/) {
  const vec3 size = block.size;
  build_frame(builder, size, steel(0x44484a));
  builder.box({0, -0.03F, 0}, {size.x, 0.05F, 0.36F}, steel(0x44484a));
  on_both_sides(builder, [&](const Builder& side) {
    side.print({0, size.y / 2, 0.03F}, {"glass", "", size});
  });
}

void build_bars(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const Finish iron = steel(0x4a4644, 0.25F);
  build_frame(builder, size, steel(0x5a2a2a));
  const int gaps = count_along(size.x, 0.17F);
  for (int bar = 1; bar < gaps; ++bar) {
    const float x = size.x * (static_cast<float>(bar) / static_cast<float>(gaps) - 0.5F);
    // The bars are bent, as if something has had hold of them.
    const vec3 bend{x + random.between(-0.035F, 0.035F), size.y * random.between(0.4F, 0.6F), 0};
    builder.pipe({x, 0, 0}, bend, 0.016F, iron);
    builder.pipe(bend, {x, size.y, 0}, 0.016F, iron);
  }
}

void build_turnstile(const Builder& builder, const Block& block, Random& /*random*/) {
  const vec3 size = block.size;
  const Finish chrome = steel(0x8a8c8c, 0.4F);
  build_frame(builder, size, steel(0x8a7428));
  builder.pipe({0, 0, 0}, {0, size.y, 0}, 0.05F, chrome);
  const int rungs = count_along(size.y, 0.22F);
  for (int rung = 1; rung < rungs; ++rung) {
    const float y = size.y * static_cast<float>(rung) / static_cast<float>(rungs);
    for (const float turn : {0.35F, 0.35F + 2 * pi / 3, 0.35F - 2 * pi / 3}) {
      builder.at({0, y, 0}, turn)
          .pipe({0, 0, 0}, {0.46F * std::min(size.x, 3.0F), 0, 0}, 0.018F, chrome);
    }
  }
}

void build_rail(const Builder& builder, const Block& block, Random& /*random*/) {
  const vec3 size = block.size;
  const Finish yellow = steel(0x9a7c22, 0.2F);
  const Finish dark = steel(0x3a3836);
  builder.box({0, size.y - 0.06F, 0}, {size.x, 0.06F, 0.06F}, yellow);
  builder.box({0, size.y / 2, 0}, {size.x, 0.035F, 0.035F}, dark);
  builder.box({0, 0.001F, 0}, {size.x, 0.12F, 0.02F}, dark);
  const int spans = count_along(size.x, 1.5F);
  for (int post = 0; post <= spans; ++post) {
    const float x = size.x * (static_cast<float>(post) / static_cast<float>(spans) - 0.5F);
    builder.cord({x, 0, 0}, {x, size.y - 0.03F, 0}, 0.065F, dark);
    // Every third post is tied to the ceiling.
    if (post % 3 == 1) builder.cord({x, size.y, 0}, {x, 3.2F, 0}, 0.04F, dark);
  }
}

}  // namespace nightshift::render
