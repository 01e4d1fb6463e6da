#include "client/render/room/props.hpp"

#include <cmath>

#include "client/render/paint/palette.hpp"
#include "client/render/room/doors.hpp"
#include "client/render/room/furniture.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// A finish that glows faintly, so that what the player is sent to find shows in the dark.
Finish findable(std::uint32_t rgb, float gloss = 0.1F) {
  return {.colour = linear(paint(rgb)), .gloss = gloss, .glow = 0.1F};
}

void label(const Builder& builder, vec3 middle, const char* text, glm::vec2 size) {
  builder.print(middle, {"sign", text, size}, 0.1F);
}

// An upright ring that faces the front.
void ring(const Builder& builder, vec3 middle, float radius, float thick, const Finish& finish) {
  builder.at(middle, 0, pi / 2)
      .lathe({{radius - thick, 0},
              {radius, -thick},
              {radius + thick, 0},
              {radius, thick},
              {radius - thick, 0}},
             10, finish);
}

void build_feed(const Builder& builder) {
  const Finish tin = findable(0x8c9094, 0.3F);
  builder.lathe({{0, 0}, {0.1F, 0}, {0.135F, 0.22F}, {0.125F, 0.22F}, {0.12F, 0.19F}}, 12, tin);
  builder.lathe({{0.125F, 0.19F}, {0.07F, 0.235F}, {0, 0.25F}}, 8, findable(0x7a2a22, 0.6F));
  const auto bail = [](int step) {
    const float angle = pi * static_cast<float>(step) / 6;
    return vec3(0.135F * std::cos(angle), 0.21F + 0.13F * std::sin(angle), 0);
  };
  for (int step = 0; step < 6; ++step) builder.cord(bail(step), bail(step + 1), 0.012F, tin);
  label(builder.at({0, 0.11F, 0.123F}, 0, 0.16F), {0, 0, 0}, "FEED", {0.11F, 0.06F});
}

void build_fuse(const Builder& builder) {
  builder.drum({0, 0.04F, 0}, 0.036F, 0.13F, findable(0xd8cca8, 0.3F));
  builder.drum({0, 0.09F, 0}, 0.038F, 0.03F, findable(0xb02018));
  for (const float y : {0.0F, 0.17F})
    builder.drum({0, y, 0}, 0.04F, 0.04F, findable(0xb87838, 0.6F));
  builder.box({0, 0.21F, 0}, {0.04F, 0.04F, 0.008F}, findable(0xb87838, 0.6F));
}

void build_winding_key(const Builder& builder) {
  const Finish brass = findable(0xc89a38, 0.7F);
  builder.drum({0, 0, 0}, 0.022F, 0.06F, brass);
  builder.drum({0, 0, 0}, 0.014F, 0.22F, brass);
  for (const float side : {-1.0F, 1.0F})
    ring(builder, {side * 0.066F, 0.21F, 0}, 0.05F, 0.017F, brass);
}

void build_battery(const Builder& builder) {
  builder.box({0, 0, 0}, {0.11F, 0.1F, 0.09F}, findable(0xb8241c, 0.3F));
  builder.box({0, 0.1F, 0}, {0.112F, 0.05F, 0.092F}, findable(0xd8b030, 0.3F));
  for (const float x : {-0.028F, 0.028F})
    builder.drum({x, 0.15F, 0}, 0.011F, 0.03F, findable(0xc0c0c0, 0.6F));
  label(builder, {0, 0.055F, 0.047F}, "6V", {0.07F, 0.05F});
}

void build_uv_lamp(const Builder& builder) {
  builder.box({0, 0, 0}, {0.05F, 0.11F, 0.045F}, findable(0x2a2830));
  builder.box({0, 0.11F, -0.01F}, {0.075F, 0.22F, 0.035F}, findable(0x44424c));
  builder.drum({0, 0.125F, 0.018F}, 0.018F, 0.19F, lit(0x7838f0, 0.9F));
  builder.box({0, 0.06F, 0.025F}, {0.02F, 0.025F, 0.008F}, findable(0xd8b030));
}

void build_archive_key(const Builder& builder) {
  const Finish iron = findable(0xa8a49c, 0.6F);
  builder.drum({0, 0, 0}, 0.01F, 0.16F, iron);
  for (const float y : {0.005F, 0.04F}) builder.box({0.025F, y, 0}, {0.04F, 0.02F, 0.01F}, iron);
  ring(builder, {0, 0.19F, 0}, 0.033F, 0.01F, iron);
  const Builder tag = builder.at({-0.02F, 0.18F, 0.012F}, 0, 0, -0.5F);
  tag.box({0, -0.13F, 0}, {0.055F, 0.12F, 0.004F}, findable(0xb8281c));
  label(tag.at({0, -0.07F, 0.004F}, 0, 0, pi / 2), {0, 0, 0}, "ARCHIVE", {0.1F, 0.04F});
}

void build_tonic(const Builder& builder) {
  builder.lathe({{0, 0}, {0.05F, 0}, {0.052F, 0.12F}, {0.02F, 0.16F}, {0.018F, 0.2F}}, 10,
                findable(0x8a4a14, 0.9F));
  builder.drum({0, 0.195F, 0}, 0.022F, 0.025F, findable(0xd8d0b8));
  label(builder, {0, 0.068F, 0.054F}, "NERVE|TONIC", {0.07F, 0.07F});
}

void build_clue_tape(const Builder& builder) {
  build_cassette(builder.at({0, 0.062F, 0}).scaled(0.5F));
}

// The music box's lid is up, and something small turns on top.
void build_music_box(const Builder& builder) {
  const Finish lacquer = findable(0x8a2440, 0.4F);
  const Finish gilt = findable(0xc89a38, 0.6F);
  builder.box({0, 0, 0}, {0.36F, 0.2F, 0.26F}, lacquer);
  builder.box({0, 0.17F, 0}, {0.37F, 0.015F, 0.27F}, gilt);
  const Builder lid = builder.at({0, 0.2F, -0.13F}, 0, -0.25F);
  lid.box({0, 0, 0}, {0.36F, 0.27F, 0.02F}, lacquer);
  lid.print({0, 0.135F, 0.013F}, {"portrait", "", {0.2F, 0.25F}}, 0.15F);
  builder.at({0.06F, 0.2F, 0.03F})
      .lathe({{0.006F, 0},
              {0.008F, 0.05F},
              {0.055F, 0.06F},
              {0.012F, 0.085F},
              {0.016F, 0.13F},
              {0, 0.14F}},
             8, findable(0xe8c8d0));
  builder.cord({0.18F, 0.1F, 0}, {0.24F, 0.1F, 0}, 0.016F, gilt);
  builder.cord({0.24F, 0.1F, 0}, {0.24F, 0.17F, 0.03F}, 0.016F, gilt);
}

void build_spill(const Builder& builder) {
  builder.at({0, 0.012F, 0}, 0, -pi / 2).print({0, 0, 0}, {"spill", "", {1.5F, 1.5F}}, 0.12F);
  builder.at({-0.3F, 0.14F, -0.35F}, 0.7F, pi / 2)
      .lathe({{0, -0.15F}, {0.13F, -0.15F}, {0.14F, 0.17F}, {0.125F, 0.17F}, {0, -0.1F}}, 10,
             findable(0x8c9094, 0.3F));
}

void build_heater(const Builder& builder) {
  builder.box({0, 0.04F, 0}, {0.56F, 0.4F, 0.16F}, findable(0x8a7a58));
  builder.box({0, 0.1F, 0.08F}, {0.48F, 0.28F, 0.006F}, lit(0x601404, 0.9F));
  for (const float y : {0.15F, 0.23F, 0.31F}) {
    builder.pipe({-0.22F, y, 0.095F}, {0.22F, y, 0.095F}, 0.013F, lit(0xff6414, 4));
  }
  for (const float x : {-0.2F, 0.2F}) builder.box({x, 0, 0}, {0.04F, 0.04F, 0.28F}, hollow);
  builder.at({0, 0.012F, 0.3F}, 0, -pi / 2).print({0, 0, 0}, {"stain", "", {0.9F, 0.9F}});
}

void build_radio(const Builder& builder) {
  builder.box({0, 0, 0}, {0.44F, 0.26F, 0.14F}, findable(0x6a4428));
  builder.print({-0.09F, 0.13F, 0.073F}, {"grille", "", {0.21F, 0.21F}}, 0.1F);
  builder.box({0.12F, 0.16F, 0.07F}, {0.15F, 0.06F, 0.006F}, lit(0xf0a030, 1.6F));
  for (const float x : {0.08F, 0.16F}) builder.ball({x, 0.08F, 0.07F}, 0.024F, findable(0xd8cca8));
  builder.cord({0.17F, 0.26F, 0}, {-0.1F, 0.72F, -0.05F}, 0.012F, findable(0xc0c0c0, 0.6F));
}

void build_mark(const Builder& builder) {
  builder.at({0, 0.03F, 0}, 0, -pi / 2).print({0, 0, 0}, {"sigil", "", {1, 1}}, 0.2F);
}

void build_monitor(const Builder& builder) {
  constexpr vec3 tube = scene::Monitor::glass_middle;
  constexpr glm::vec2 half = scene::Monitor::glass_size / 2.0F;
  constexpr float rim = 0.07F;
  constexpr float chin = tube.y - half.y;
  constexpr float width = 2 * (half.x + rim);
  const Finish casing = painted(paint(0x201e24), 0.015F);
  const Finish trim = painted(paint(0x68676e), 0.2F);
  // The tube's housing narrows towards the back, behind a frame that stands proud of the glass.
  builder.box({0, 0.02F, 0.04F}, {width, chin + 2 * half.y + rim - 0.02F, 0.3F}, casing);
  builder.box({0, 0, -0.24F}, {0.8F, 0.8F, 0.36F}, casing);
  builder.box({0, 0.02F, tube.z + 0.02F}, {width, chin - 0.02F, 0.06F}, casing);
  builder.box({0, tube.y + half.y, tube.z + 0.02F}, {width, rim, 0.06F}, casing);
  for (const float side : {-1.0F, 1.0F}) {
    builder.box({side * (half.x + rim / 2), chin, tube.z + 0.02F}, {rim, 2 * half.y, 0.06F},
                casing);
  }
  builder.box({0, chin, tube.z - 0.009F}, {2 * half.x, 2 * half.y, 0.004F},
              painted(paint(0x0a1210), 0.008F));
  const float front = tube.z + 0.05F;
  builder.print({-0.36F, 0.09F, front + 0.004F}, {"lettering", "WEE-VISION", {0.3F, 0.055F}});
  for (const float x : {0.26F, 0.34F, 0.42F})
    builder.pipe({x, 0.09F, front}, {x, 0.09F, front + 0.02F}, 0.02F, trim);
  builder.box({0.5F, 0.08F, front}, {0.018F, 0.018F, 0.01F}, lit(0xe02010));
}

void build_shutter(const Builder& builder) {
  const Finish sheet = steel(0x2c2a28);
  builder.box({0, -1, -0.01F}, {1, 1, 0.02F}, sheet);
  each_along(1, 0.085F, [&](float y) {
    builder.at({0, y - 0.54F, 0}, 0, -0.12F)
        .box({0, 0, 0.004F}, {1, 0.072F, 0.012F}, steel(0x3c3a38, 0.25F));
  });
  // Stripes or deep grooves would strobe as it moves through the beam.
  builder.box({0, -1, 0.012F}, {1, 0.06F, 0.02F}, painted(paint(0x5a2018)));
}

void build_clock_hand(const Builder& builder) {
  builder.box({0, -0.15F, 0}, {0.1F, 1.15F, 0.02F}, hollow);
}

void build_scan_line(const Builder& builder) {
  builder.box({0, 0, 0}, {1, 0.05F, 0.002F}, lit(0x90a8b8, 0.9F));
}

void build_silhouette(const Builder& builder) {
  const Builder flat = builder.stretched({1, 1, 0.02F});
  flat.lathe({{0.1F, 0}, {0.17F, 0.4F}, {0.05F, 0.55F}}, 6, hollow);
  flat.ball({0, 0.62F, 0}, 0.13F, hollow);
  for (const float side : {-1.0F, 1.0F})
    flat.pipe({0.06F * side, 0.7F, 0}, {0.13F * side, 1, 0}, 0.04F, hollow);
}

}  // namespace

void build_prop(const Builder& builder, scene::PropKind kind) {
  // In the order of `PropKind`.
  constexpr std::array builders{build_cassette,    build_cassette_in_hand,
                                build_grille_leaf, build_feed,
                                build_fuse,        build_winding_key,
                                build_battery,     build_uv_lamp,
                                build_archive_key, build_tonic,
                                build_clue_tape,   build_music_box,
                                build_spill,       build_heater,
                                build_radio,       build_mark,
                                build_chain,       build_latch,
                                build_monitor,     build_shutter,
                                build_clock_hand,  build_scan_line,
                                build_silhouette};
  static_assert(builders.size() == prop_kinds);
  builders.at(static_cast<std::size_t>(kind))(builder);
}

}  // namespace nightshift::render
