// Models of the stage sets in the cast's bays.
#include <algorithm>
#include <cmath>

#include "client/render/paint/palette.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// Curtains drawn back on each side of a stage, under a pelmet.
void build_curtains(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const auto fold = [&](float from, float to, float low, float tied) {
    const Finish velvet = painted(shaded(paint(0x7a1820), random.between(0.6F, 1)));
    const float middle = (from + to) / 2;
    const auto hem = [&](float x, float z) {
      return vec3(x + tied * (std::copysign(size.x / 2, x) - x), low, z);
    };
    builder.two_sided(
        {hem(from, 0), hem(middle, size.z), {middle, size.y, size.z}, {from, size.y, 0}}, velvet);
    builder.two_sided({hem(middle, size.z), hem(to, 0), {to, size.y, 0}, {middle, size.y, size.z}},
                      velvet);
  };
  for (const float side : {-1.0F, 1.0F}) {
    each_along(size.x * 0.18F, 0.17F, [&](float x) {
      const float at = side * size.x * 0.41F + x;
      fold(at - 0.1F, at + 0.1F, random.between(0.02F, 0.12F), 0.4F);
    });
  }
  each_along(size.x, 0.25F, [&](float x) {
    fold(x - 0.13F, x + 0.13F, size.y - 0.2F - 0.1F * std::abs(std::sin(2.4F * x)), 0);
  });
}

// A disc in the floor, ringed with footlights.
void build_turntable(const Builder& builder, const Block& /*block*/, Random& random) {
  builder.drum({0, 0, 0}, 1, 0.012F, steel(0x8a7428));
  builder.drum({0, 0, 0}, 0.92F, 0.018F, painted(paint(0x4a1a20)));
  each_along(pi, 0.4F, [&](float angle) {
    const Finish bulb = random.below(3) == 0 ? steel(0x4a4640) : lit(0xffc070, 2.5F);
    builder.ball(vec3(std::sin(angle), 0.03F, std::cos(angle)), 0.035F, bulb);
  });
}

void build_tuba(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish brass = steel(0xc09a3c, 0.7F);
  const Builder horn = builder.at({0, 0, 0}, 0, 0.15F);
  horn.lathe({{0, 0}, {0.09F, 0.05F}, {0.11F, 0.6F}, {0.17F, 0.95F}, {0.36F, 1.15F}}, 12, brass);
  horn.lathe({{0.36F, 1.15F}, {0.15F, 1}, {0, 0.7F}}, 12, steel(0x584418, 0.5F));
  horn.at({0.1F, 0.38F, 0.08F}, 0, pi / 2)
      .lathe({{0.2F, 0}, {0.25F, -0.05F}, {0.3F, 0}, {0.25F, 0.05F}, {0.2F, 0}}, 12, brass);
  for (const float x : {0.08F, 0.15F, 0.22F}) horn.drum({x, 0.3F, 0.16F}, 0.022F, 0.3F, brass);
}

void build_music_stand(const Builder& builder, const Block& block, Random& /*random*/) {
  const Finish iron = steel(0x2c2a2a);
  builder.pipe({0, 0.2F, 0}, {0, 1.1F, 0}, 0.014F, iron);
  for (const float turn : {0.0F, 2.1F, 4.2F})
    builder.at({0, 0, 0}, turn).pipe({0, 0.25F, 0}, {0, 0, 0.25F}, 0.012F, iron);
  const Builder desk = builder.at({0, 1, 0.03F}, 0, -0.35F);
  desk.box({0, 0, 0}, {0.5F, 0.36F, 0.012F}, iron);
  desk.print({0, 0.2F, 0.012F}, {"notice", block.text, {0.3F, 0.38F}});
}

void build_churn(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  builder.lathe(
      {{0.22F, 0}, {0.22F, 0.5F}, {0.11F, 0.66F}, {0.11F, 0.74F}, {0.16F, 0.8F}, {0, 0.8F}}, 10,
      steel(0x909490, 0.4F));
  for (const float y : {0.0F, 0.46F}) builder.drum({0, y, 0}, 0.23F, 0.04F, steel(0x4a4844));
}

void build_hay(const Builder& builder, const Block& /*block*/, Random& random) {
  for (const vec3 at : {vec3(0, 0, 0), vec3(0.04F, 0.45F, -0.03F)}) {
    const Builder bale = builder.at(at, random.between(-0.25F, 0.25F));
    bale.box({0, 0, 0}, {1, 0.45F, 0.55F}, timber(0xb09444));
    for (const float x : {-0.25F, 0.25F})
      bale.box({x, 0, 0}, {0.02F, 0.455F, 0.56F}, timber(0x402c18));
    for (int straw = 0; straw < 14; ++straw) {
      const vec3 root{random.between(-0.5F, 0.5F), random.between(0.05F, 0.45F), 0.27F};
      const vec3 out{random.between(-0.15F, 0.15F), random.between(-0.1F, 0.12F), 0.1F};
      bale.for_small_things().cord(root, root + out, 0.012F, timber(0xc0a450));
    }
  }
}

void build_books(const Builder& builder, const Block& /*block*/, Random& random) {
  for (float y = 0; y < 1;) {
    const float thick = random.between(0.07F, 0.13F);
    const Builder book =
        builder.at({random.between(-0.05F, 0.05F), y, 0}, random.between(-0.5F, 0.5F));
    book.box({0, 0, 0}, {0.46F, thick, 0.34F}, painted(shaded(toy_colour(random), 0.4F)));
    book.box({0.01F, 0.015F, 0}, {0.45F, thick - 0.03F, 0.35F}, painted(paint(0xa89c7c)));
    y += thick;
  }
}

void build_drums(const Builder& builder, const Block& block, Random& /*random*/) {
  const Finish shell = painted(paint(0x2a6a48), 0.5F);
  const Finish hide = painted(paint(0xa89c80));
  const Finish chrome = steel(0x8a8c8c, 0.5F);
  const Builder bass = builder.at({0, 0.36F, 0}, 0, pi / 2);
  bass.drum({0, -0.2F, 0}, 0.36F, 0.5F, shell);
  bass.drum({0, 0.3F, 0}, 0.32F, 0.005F, hide);
  builder.print({0, 0.36F, 0.31F}, {"marker", block.text, {0.5F, 0.24F}});
  for (const float side : {-1.0F, 1.0F}) {
    const Builder tom = builder.at({side * 0.2F, 0.74F, 0}, 0, -0.3F);
    tom.drum({0, 0, 0}, 0.16F, 0.2F, shell);
    tom.drum({0, 0.2F, 0}, 0.165F, 0.015F, hide);
    builder.pipe({side * 0.5F, 0, 0}, {side * 0.5F, 1.25F, 0}, 0.012F, chrome);
    const Builder cymbal = builder.at({side * 0.5F, 1.22F, 0}, 0, 0.35F, side * 0.2F);
    cymbal.lathe({{0, 0}, {0.24F, 0}}, 10, steel(0xb08a38, 0.6F));
    cymbal.lathe({{0.24F, 0}, {0, 0.04F}}, 10, steel(0xb08a38, 0.6F));
  }
}

void build_dustbin(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish zinc = steel(0x6c706c, 0.3F);
  builder.lathe({{0.25F, 0}, {0.3F, 0.8F}}, 12, zinc);
  builder.lathe({{0.3F, 0.8F}, {0, 0.5F}}, 12, hollow);
  for (const float y : {0.25F, 0.55F})
    builder.drum({0, y, 0}, 0.27F + 0.05F * y, 0.03F, steel(0x3c3c3a));
  builder.at({0, 0.87F, 0}, 0, -0.25F, random.between(-0.2F, 0.2F))
      .lathe({{0, 0}, {0.32F, 0}, {0.3F, 0.04F}, {0.04F, 0.09F}, {0, 0.13F}}, 12, zinc);
}

void build_luggage(const Builder& builder, const Block& /*block*/, Random& random) {
  constexpr std::array leathers{0x6a3c20U, 0x3a2a44U, 0x7a6440U, 0x5a2020U};
  float y = 0;
  for (const float width : {0.95F, 0.8F, 0.7F, 0.5F}) {
    const Builder bag = builder.at({0, y, 0}, random.between(-0.3F, 0.3F));
    const vec3 size{width, width * 0.36F, width * 0.6F};
    bag.box({0, 0, 0}, size, painted(paint(leathers.at(random.below(leathers.size()))), 0.2F));
    for (const float x : {-0.3F, 0.3F})
      bag.box({x * width, 0, 0}, {0.04F, size.y + 0.005F, size.z + 0.01F}, steel(0xa08438));
    bag.box({0, size.y / 2, size.z / 2}, {0.16F, 0.03F, 0.06F}, hollow);
    y += size.y;
  }
}

}  // namespace

std::span<const Kind> bay_kinds() {
  static constexpr std::array kinds{
      Kind{"curtains", build_curtains},
      Kind{"turntable", build_turntable, {2, 0.02F, 2}},
      Kind{"tuba", build_tuba, {0.7F, 1.2F, 0.7F}},
      Kind{"music_stand", build_music_stand, {0.5F, 1.4F, 0.5F}},
      Kind{"churn", build_churn, {0.46F, 0.8F, 0.46F}},
      Kind{"hay", build_hay, {1.1F, 0.9F, 0.7F}},
      Kind{"books", build_books, {0.55F, 1.1F, 0.55F}},
      Kind{"drums", build_drums, {1.4F, 1.3F, 0.7F}},
      Kind{"dustbin", build_dustbin, {0.64F, 1, 0.64F}},
      Kind{"luggage", build_luggage, {1, 1.06F, 0.7F}},
  };
  return kinds;
}

}  // namespace nightshift::render
