#include "client/render/room/furniture.hpp"

#include <algorithm>

#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"
#include "client/scene/scene.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

constexpr float furniture_decal_lift = 0.004F;  // lifts a print clear of what it is stuck to

}  // namespace

void build_platform(const Builder& builder, const Block& block, Random& /*random*/) {
  constexpr float nosing = 0.07F;
  const vec3 size = block.size;
  builder.box({0, 0, 0}, size - vec3(0.04F, 0.005F, 0.04F), {Surface::carpet});
  const Finish rubber = painted(paint(0x8a6a26), 0.15F);
  for (const float side : {-0.5F, 0.5F}) {
    const float y = size.y - nosing;
    builder.box({0, y, side * (size.z - nosing)}, {size.x, nosing, nosing}, rubber);
    builder.box({side * (size.x - nosing), y, 0}, {nosing, nosing, size.z - 2 * nosing}, rubber);
  }
}

void build_shelf(const Builder& builder, const Block& block, Random& random) {
  constexpr int levels = 4;
  constexpr float post = 0.09F;
  constexpr float board = 0.06F;
  constexpr float lowest = 0.14F;
  constexpr float slot = 0.7F;  // the width that one piece of clutter may take
  const Finish wood{Surface::wood, linear(paint(0x86603e)), 0.05F};
  const Finish dark_wood{Surface::wood, linear(paint(0x68482e)), 0.05F};
  const vec3 size = block.size;
  const vec3 corner = (size - post) / 2.0F;

  for (const float x : {-corner.x, corner.x}) {
    for (const float z : {-corner.z, corner.z}) {
      builder.box({x, 0, z}, {post, size.y, post}, dark_wood);
    }
    builder.cord({x, lowest, -corner.z}, {x, size.y / 2, corner.z}, 0.05F, dark_wood);
    builder.cord({x, size.y / 2, corner.z}, {x, size.y - lowest, -corner.z}, 0.05F, dark_wood);
  }

  const float spacing = (size.y - 2 * lowest - board) / (levels - 1);
  const int slots = std::min(static_cast<int>((size.x - 2 * post) / slot), 16);
  for (int level = 0; level < levels; ++level) {
    const float y = lowest + spacing * static_cast<float>(level);
    builder.box({0, y, 0}, {size.x - 0.02F, board, size.z - 0.02F}, wood);
    for (int place = 0; place < slots; ++place) {
      if (random.below(100) >= (level == levels - 1 ? 25 : 48)) continue;
      const float x = slot * (static_cast<float>(place) - static_cast<float>(slots - 1) / 2);
      const float facing = (random.below(2) == 0 ? 0 : pi) + random.between(-0.4F, 0.4F);
      build_clutter(builder.at({x + random.between(-0.08F, 0.08F), y + board, 0}, facing), random);
    }
  }
}

DisplayPlace display_place(vec3 machine_size) {
  return {machine_size * vec3(0.31F, 0.79F, 0.5F) + vec3(0, 0, furniture_decal_lift - 0.024F),
          glm::vec2(machine_size) * glm::vec2(0.24F, 0.14F)};
}

void build_tape_player(const Builder& builder, const Block& block, Random& /*random*/) {
  constexpr vec3 display_light{0.03F, 0.4F, 0.08F};
  const Finish casing = painted(paint(0x1e1d22), 0.025F);
  const Finish fascia = painted(paint(0x2c2b32), 0.04F);
  const Finish trim = painted(paint(0x68676e), 0.2F);
  const Finish recess = painted(paint(0x060606));
  const vec3 size = block.size;
  const float front = size.z / 2 - 0.05F;

  builder.box({0, 0, -0.05F}, size * vec3(0.92F, 0.1F, 0.8F), recess);
  builder.box({0, size.y * 0.08F, -0.025F}, {size.x, size.y * 0.92F, size.z - 0.05F}, casing);

  // Parts of the front are placed and sized in shares of its width and height.
  const auto part = [&](glm::vec2 base, glm::vec2 extent, float proud, const Finish& finish) {
    builder.box({base * glm::vec2(size), front + proud / 2}, {extent * glm::vec2(size), proud},
                finish);
  };
  part({0, 0.4F}, {0.94F, 0.55F}, 0.015F, fascia);
  part({0, 0.385F}, {0.94F, 0.012F}, 0.02F, trim);
  part({-0.14F, 0.69F}, {0.58F, 0.2F}, 0.022F, trim);
  part({-0.14F, 0.705F}, {0.56F, 0.17F}, 0.026F, recess);  // the slot
  part({0.31F, 0.71F}, {0.26F, 0.16F}, 0.026F, recess);
  const DisplayPlace display = display_place(size);
  builder.print(display.middle, {"display", "12:00", display.size}, 1.6F);
  builder.print({size.x * -0.14F, size.y * 0.79F, front + 0.026F + furniture_decal_lift},
                {"lettering", "VHS", {size.x * 0.16F, size.y * 0.09F}});
  builder.print({size.x * 0.29F, size.y * 0.53F, front + 0.015F + furniture_decal_lift},
                {"lettering", "HI-FI STEREO", {size.x * 0.3F, size.y * 0.07F}});
  for (const float x : {-0.36F, -0.23F, -0.1F}) part({x, 0.48F}, {0.1F, 0.1F}, 0.05F, trim);
  part({0.03F, 0.48F}, {0.1F, 0.1F}, 0.05F, painted(paint(0x7a1c18), 0.15F));
  for (const float y : {0.15F, 0.21F, 0.27F}) part({0, y}, {0.84F, 0.025F}, 0.004F, recess);
  builder.glimmer({size.x * 0.31F, size.y * 0.85F, front + 0.45F}, display_light);
}

void build_vent(const Builder& builder, const Block& block, Random& random) {
  constexpr float jamb = 0.09F;
  const vec3 size = block.size;
  const Finish frame{Surface::metal, linear(paint(0x484440)), 0.15F};
  builder.box({0, 0, 0}, {size.x, size.y, 0.03F}, {.colour = vec3(0)});
  builder.box({0, size.y, 0}, {size.x + 2 * jamb, jamb, size.z}, frame);
  for (const float side : {-0.5F, 0.5F}) {
    builder.box({side * (size.x + jamb), 0, 0}, {jamb, size.y, size.z}, frame);
  }
  builder.at({0, 3 * furniture_decal_lift, 0.9F}, 0, -pi / 2)
      .print({0, 0, 0}, {"claw_marks", "", {size.x * 0.8F, 1.6F}, random.below(2)});
}

// The grille's slats have been beaten out of true, and one is gone.
void build_grille_leaf(const Builder& builder) {
  constexpr int slats = 10;
  constexpr int missing = 6;
  constexpr float rail = 0.04F;
  constexpr vec3 half_slat{0, 0.032F, 0.008F};
  const Finish sheet{Surface::metal, linear(paint(0x5e5a56)), 0.2F};
  const float width = scene::grille_leaf.x;
  const float height = scene::grille_leaf.y;
  for (const float x : {rail / 2, width - rail / 2}) {
    builder.box({x, -height / 2, 0}, {rail, height, rail}, sheet);
  }
  for (const float y : {-height / 2, height / 2 - rail}) {
    builder.box({width / 2, y, 0}, {width - 2 * rail, rail, rail}, sheet);
  }
  Random random{5};
  for (int slat = 0; slat < slats; ++slat) {
    if (slat == missing) continue;
    const float y = height * ((static_cast<float>(slat) + 1) / (slats + 1) - 0.5F);
    const float beaten = std::max(1 - 2.4F * std::abs(y - 0.1F), 0.1F);
    const vec3 dent{width * random.between(0.35F, 0.8F), y + beaten * random.between(-0.07F, 0.07F),
                    beaten * random.between(-0.05F, 0.05F)};
    const Finish worn{sheet.surface, sheet.colour * random.between(0.55F, 1.0F), sheet.gloss};
    for (const vec3 end : {vec3(rail, y, 0), vec3(width - rail, y, 0)}) {
      builder.two_sided({end - half_slat, dent - half_slat, dent + half_slat, end + half_slat},
                        worn);
    }
  }
}

// The flashlight points past the hand, so the hand glows a little.
void build_cassette_in_hand(const Builder& builder) {
  const Finish flesh{.colour = linear(paint(0x9a6a4c)), .glow = 0.03F};
  const Finish sleeve{.colour = linear(paint(0x5c5a4a)), .glow = 0.04F};
  build_cassette(builder);
  const Builder thumb = builder.at({-0.2F, -0.23F, 0.05F}, 0, 0.05F, -0.55F);
  thumb.lathe({{0.045F, 0}, {0.036F, 0.1F}, {0.032F, 0.18F}, {0.02F, 0.2F}, {0, 0.21F}}, 8, flesh);
  const Builder arm = builder.at({-0.17F, -0.13F, -0.02F}, 0, -0.35F, pi - 0.5F);
  arm.lathe({{0, -0.04F}, {0.065F, 0}, {0.08F, 0.07F}, {0.055F, 0.15F}, {0.055F, 0.2F}}, 8, flesh);
  arm.lathe({{0, 0.15F}, {0.085F, 0.15F}, {0.1F, 0.6F}}, 8, sleeve);
}

void build_cassette(const Builder& builder) {
  constexpr vec3 size{0.44F, 0.245F, 0.06F};
  builder.box({0, -size.y / 2, 0}, size, painted(paint(0x201e24), 0.06F));
  for (const float side : {0.0F, pi}) {
    const Builder turned = builder.at({0, 0, 0}, side);
    turned.print({0, 0, size.z / 2 + furniture_decal_lift}, {"cassette", "", size}, 0.2F);
    // A label on each end keeps the spinning cassette visible when it is edge-on.
    turned.box({size.x / 2, -size.y * 0.35F, 0},
               {furniture_decal_lift, size.y * 0.7F, size.z * 0.7F},
               {.colour = linear(paint(0xb8a47c)), .glow = 0.15F});
  }
}

}  // namespace nightshift::render
