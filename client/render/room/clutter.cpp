#include "client/render/room/clutter.hpp"

#include "client/render/paint/palette.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

Finish dusty_toy(Random& random) { return painted(shaded(toy_colour(random), 0.7F), 0.2F); }

void build_present(const Builder& builder, Random& random) {
  const vec3 size{random.between(0.26F, 0.4F), random.between(0.2F, 0.34F), 0.3F};
  builder.box({0, 0, 0}, size, dusty_toy(random));
  const Finish ribbon = painted(shaded(palette::cream, 0.8F), 0.3F);
  builder.box({0, 0, 0}, {0.05F, size.y + 0.005F, size.z + 0.01F}, ribbon);
  builder.box({0, 0, 0}, {size.x + 0.01F, size.y + 0.008F, 0.05F}, ribbon);
}

void build_toy_bricks(const Builder& builder, Random& random) {
  constexpr float side = 0.15F;
  for (const vec3 base : {vec3(-0.1F, 0, 0), vec3(0.09F, 0, 0.03F), vec3(0, side, 0)}) {
    builder.at(base, random.unit()).box({0, 0, 0}, vec3(side), dusty_toy(random));
  }
}

}  // namespace

void build_carton(const Builder& builder, Random& random) {
  constexpr std::array contents{"PRIZES", "LOST+FOUND", "PARTY", "TEETH", "1997"};
  const Finish card = painted(shaded(paint(0x9a7850), random.between(0.7F, 1)));
  const vec3 size{random.between(0.42F, 0.56F), random.between(0.26F, 0.42F), 0.4F};
  builder.box({0, 0, 0}, size, card);
  const char* const text = contents.at(random.below(contents.size()));
  for (const float side : {0.0F, pi}) {
    const Builder turned = builder.at({0, 0, 0}, side);
    turned.print({0, size.y / 2, size.z / 2 + 0.004F}, {"marker", text, {0.36F, 0.14F}});
    const vec3 hinge{size.x / 2, size.y, size.z / 2};
    const vec3 other_hinge{size.x / 2, size.y, -size.z / 2};
    const vec3 flap{random.between(-0.15F, 0.08F), 0.12F, 0};
    turned.two_sided({hinge, other_hinge, other_hinge + flap, hinge + flap}, card);
  }
}

void build_tin(const Builder& builder, Random& random) {
  const Finish sheet{Surface::metal, linear(paint(0x8a8a88)), 0.3F};
  builder.lathe({{0.12F, 0}, {0.12F, 0.26F}, {0.11F, 0.27F}, {0, 0.26F}}, 8, sheet);
  builder.lathe({{0.124F, 0.05F}, {0.124F, 0.19F}}, 8, dusty_toy(random));
}

void build_spare_head(const Builder& builder, Random& random) {
  const Builder head = builder.at({0, 0.21F, 0}, 0, -0.15F, random.between(-0.5F, 0.5F));
  const Finish felt = painted(shaded(glm::mix(toy_colour(random), palette::cream, 0.4F), 0.55F));
  const Finish hole = painted(paint(0));
  head.ball({0, 0, 0}, 0.22F, felt);
  head.ball({0, -0.07F, 0.16F}, 0.1F, painted(shaded(palette::cream, 0.65F)));
  head.ball({0, -0.03F, 0.25F}, 0.035F, hole);
  for (const float side : {-1.0F, 1.0F}) {
    head.ball({side * 0.17F, 0.19F, 0}, 0.085F, felt);
    head.ball({side * 0.085F, 0.06F, 0.155F}, 0.062F, hole);
  }
}

void build_party_hat(const Builder& builder, Random& random) {
  builder.lathe({{0.075F, 0}, {0.045F, 0.085F}}, 7, dusty_toy(random));
  builder.lathe({{0.045F, 0.085F}, {0, 0.21F}}, 7, dusty_toy(random));
}

void build_teddy(const Builder& builder, Random& random) {
  const Finish fur = painted(shaded(paint(0x9a6c44), random.between(0.7F, 1)));
  const Builder head = builder.at({0, 0.3F, 0.02F}, 0, 0.3F, random.between(-0.6F, 0.6F));
  builder.ball({0, 0.12F, 0}, 0.125F, fur);
  head.ball({0, 0, 0}, 0.095F, fur);
  head.ball({0, -0.02F, 0.08F}, 0.04F, painted(palette::cream));
  head.ball({0.04F, 0.03F, 0.08F}, 0.018F, painted(paint(0), 1));  // the other eye is gone
  for (const float side : {-1.0F, 1.0F}) {
    head.ball({side * 0.075F, 0.075F, 0}, 0.04F, fur);
    builder.ball({side * 0.13F, 0.15F, 0.05F}, 0.05F, fur);
    builder.ball({side * 0.09F, 0.05F, 0.14F}, 0.058F, fur);
  }
}

void build_clutter(const Builder& builder, Random& random) {
  constexpr std::array things{build_carton,     build_carton, build_carton,    build_present,
                              build_toy_bricks, build_tin,    build_party_hat, build_teddy,
                              build_spare_head, build_carton};
  things.at(random.below(things.size()))(builder, random);
}

}  // namespace nightshift::render
