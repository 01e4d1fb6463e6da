// Models of an arcade's machines, signs and prizes.
#include <charconv>

#include "client/render/paint/easel.hpp"
#include "client/render/room/clutter.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 cabinet_size{0.8F, 1.9F, 0.8F};
constexpr float arcade_decal_lift = 0.005F;

// The colour that a block's text starts with, in hex, and the rest of the text.
std::pair<Paint, std::string_view> colour_and_words(const Block& block) {
  const auto [hex, words] = split_heading(block.text);
  std::uint32_t rgb = 0xffffff;
  std::from_chars(hex.data(), hex.data() + hex.size(), rgb, 16);
  return {paint(rgb), words};
}

// The text is the cabinet's name, then its screen's message. With no message, the screen is dead.
void build_lone_cabinet(const Builder& builder, std::string_view text, Random& random) {
  const auto [name, message] = split_heading(text);
  const Paint colour = toy_colour(random);
  const Finish casing = painted(paint(0x1c1a20), 0.05F);
  for (const float x : {-0.385F, 0.385F}) {
    builder.box({x, 0, -0.08F}, {0.03F, 1.9F, 0.64F}, painted(shaded(colour, 0.5F), 0.1F));
  }
  builder.box({0, 0, 0}, {0.74F, 0.9F, 0.66F}, casing);
  builder.box({0, 0.9F, -0.2F}, {0.74F, 0.75F, 0.4F}, casing);
  builder.box({0, 1.62F, -0.05F}, {0.74F, 0.27F, 0.68F}, casing);
  builder.print({0, 1.755F, 0.29F + arcade_decal_lift},
                {"banner", std::string(name), {0.74F, 0.25F}}, 0.2F);
  builder.at({0, 1.3F, 0.08F}, 0, -0.25F)
      .print({0, 0, 0}, {"screen", std::string(message), {0.62F, 0.5F}}, message.empty() ? 0 : 0.8F,
             message.empty() ? vec3(0.05F) : linear(colour));
  const Builder controls = builder.at({0, 0.93F, 0.24F}, 0, 0.2F);
  const Builder knobs = controls.for_small_things();
  controls.box({0, -0.04F, 0}, {0.76F, 0.08F, 0.32F}, painted(shaded(colour, 0.4F)));
  knobs.pipe({-0.2F, 0, 0}, {-0.2F, 0.13F, 0}, 0.01F, steel(0x9a9a9a));
  controls.ball({-0.2F, 0.14F, 0}, 0.03F, painted(palette::red, 0.5F));
  for (const float x : {0.05F, 0.14F, 0.23F})
    knobs.drum({x, 0.04F, 0}, 0.025F, 0.012F, painted(palette::yellow));
  for (const float x : {-0.08F, 0.08F})
    builder.box({x, 0.55F, 0.33F}, {0.05F, 0.07F, arcade_decal_lift}, lit(0xe04018, 1));
}

// Dozens of these can be in view, so it has only the faces that show in a row. Most are running.
void build_cabinet_in_row(const Builder& builder, Random& random) {
  constexpr std::array names{"HUG BUGS",  "WEE RACER", "EAT EM UP", "PEEKABOO",
                             "MOON RAID", "NO BRAKES", "RUN ALONG", "SMILE!"};
  constexpr float half = cabinet_size.x / 2 - 0.01F;
  const std::size_t game = random.below(names.size());
  const float power = random.below(6) == 0 ? 0 : 1;
  const Paint colour = toy_colour(random);
  const Finish casing = painted(paint(0x1c1a20), 0.05F);
  const Finish trim = painted(shaded(colour, 0.5F), 0.1F);
  // A strip across the cabinet, between two points of its outline, each given as depth and height.
  const auto panel = [&](vec2 from, vec2 to, const Finish& finish) {
    builder.face({{{-half, from.y, from.x},
                   {half, from.y, from.x},
                   {half, to.y, to.x},
                   {-half, to.y, to.x}}},
                 finish);
  };
  panel({0.3F, 0}, {0.38F, 0.88F}, casing);
  panel({0.38F, 0.88F}, {0.38F, 0.92F}, {.colour = linear(colour), .glow = 1.2F * power});
  panel({0.38F, 0.92F}, {0.12F, 1}, trim);
  panel({0.12F, 1}, {-0.03F, 1.62F}, casing);
  panel({-0.03F, 1.62F}, {0.29F, 1.62F}, casing);
  panel({0.29F, 1.62F}, {0.29F, 1.9F}, casing);
  panel({0.29F, 1.9F}, {-0.4F, 1.9F}, casing);
  panel({-0.4F, 1.9F}, {-0.4F, 0}, casing);
  for (const float x : {-half, half}) {
    builder.two_sided({{{x, 0, -0.4F}, {x, 0, 0.3F}, {x, 0.92F, 0.38F}, {x, 0.92F, -0.4F}}}, trim);
    builder.two_sided({{{x, 0.92F, -0.4F}, {x, 0.92F, 0.14F}, {x, 1.9F, 0.29F}, {x, 1.9F, -0.4F}}},
                      trim);
  }
  builder.print({0, 1.76F, 0.29F + arcade_decal_lift}, {"banner", names.at(game), {0.74F, 0.25F}},
                2.2F * power);
  builder.at({0, 1.31F, 0.055F}, 0, -0.24F)
      .print({0, 0, 0}, {"game", "", {0.56F, 0.56F}, game}, 1.3F * power, vec3(0.04F + power));
  const Builder fine = builder.for_small_things();
  fine.cord({-0.2F, 0.95F, 0.26F}, {-0.2F, 1.06F, 0.27F}, 0.025F, steel(0x9a9a9a));
  fine.ball({-0.2F, 1.07F, 0.27F}, 0.03F, painted(palette::red, 0.5F));
  for (const float x : {0.06F, 0.2F}) {
    fine.at({x, 0.955F, 0.26F}, 0, 0.3F).lathe({{0.04F, 0}, {0, 0.025F}}, 5, lit(0xf2c522, power));
    fine.face({{{x - 0.16F, 0.55F, 0.365F},
                {x - 0.1F, 0.55F, 0.365F},
                {x - 0.1F, 0.62F, 0.365F},
                {x - 0.16F, 0.62F, 0.365F}}},
              lit(0xe04018, power));
  }
}

// A block with no text is a row of cabinets, and two rows back to back if it is deep enough.
void build_arcade(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  if (!block.text.empty())
    return build_lone_cabinet(builder.stretched(size / cabinet_size), block.text, random);
  const int rows = size.z < 1.5F * cabinet_size.z ? 1 : 2;
  const vec3 each{size.x / std::max(std::round(size.x / cabinet_size.x), 1.0F), size.y,
                  size.z / static_cast<float>(rows)};
  for (int row = 0; row < rows; ++row) {
    const Builder side =
        builder.at({0, 0, 0}, pi * static_cast<float>(row)).at({0, 0, (size.z - each.z) / 2});
    each_along(size.x, cabinet_size.x, [&](float x) {
      build_cabinet_in_row(side.at({x, 0, 0}).stretched(each / cabinet_size), random);
    });
  }
  if (rows == 1) return;
  for (const float end : {-1.0F, 1.0F}) {
    builder.at({end * size.x / 2, size.y * 0.58F, 0}, end * pi / 2)
        .print({0, 0, 0}, {"portrait", "", vec2(0.6F, 0.8F) * size.z, random.below(2)}, 0.12F);
  }
}

// The text is a colour and then words. With no words, it is a straight tube.
void build_neon(const Builder& builder, const Block& block, Random& /*random*/) {
  const auto [colour, words] = colour_and_words(block);
  const vec3 size = block.size;
  const vec3 light = linear(colour);
  if (words.empty()) {
    builder.box({0, 0, 0}, size * vec3(1, 1, 2), {.colour = light, .glow = 2.5F});
  } else {
    builder.print({0, size.y / 2, size.z}, {"neon", std::string(words), size}, 3.5F, light + 0.04F);
  }
  each_along(size.x, 1.2F, [&](float x) {
    builder.glimmer({x, size.y / 2, 0.7F}, light * (words.empty() ? 0.7F : 1.3F));
  });
}

// A globe on a wire. The text is its colour, and a second line gives it a ring.
void build_planet(const Builder& builder, const Block& block, Random& random) {
  constexpr int bands = 7;
  const auto [colour, ring] = colour_and_words(block);
  const float radius = std::min(block.size.x, block.size.z) / 2;
  builder.cord({0, radius, 0}, {0, block.size.y, 0}, 0.015F, hollow);
  const Builder globe =
      builder.at({0, radius, 0}, random.between(0, pi), 0.3F, 0.3F).scaled(radius);
  const auto edge = [](int band) {
    const float angle = pi * static_cast<float>(band) / bands;
    return vec2(std::sin(angle), -std::cos(angle));
  };
  for (int band = 0; band < bands; ++band) {
    const Paint stripe = shaded(colour, band % 2 == 0 ? 1 : random.between(0.55F, 0.8F));
    globe.lathe({edge(band), edge(band + 1)}, 14, {.colour = linear(stripe), .glow = 0.3F});
  }
  if (!ring.empty()) globe.lathe({{1.3F, 0}, {1.8F, 0}, {1.3F, 0.02F}}, 16, lit(0xe8d8a0, 0.4F));
}

// A counter, and behind it shelves of toys that nobody has won.
void build_prizes(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish board = painted(palette::purple, 0.1F);
  builder.box({0, 0, -0.7F}, {5.6F, 3, 0.1F}, painted(paint(0x402860)));
  builder.box({0, 0, 0.45F}, {5.6F, 0.95F, 0.6F}, board);
  builder.box({0, 0.95F, 0.45F}, {5.6F, 0.05F, 0.64F}, painted(palette::yellow, 0.3F));
  builder.box({0, 0.12F, 0.75F}, {5.5F, 0.04F, 0.02F}, lit(0x28d8ff));
  builder.print({0, 0.55F, 0.76F}, {"banner", "EVERYONE IS A PRIZE", {4.4F, 0.55F}}, 0.25F);
  for (const float x : {-2.75F, 2.75F}) builder.box({x, 0, -0.25F}, {0.1F, 3, 0.8F}, board);
  for (const auto& [y, price] : {std::pair{1.15F, "500"}, {1.75F, "5000"}, {2.35F, "ASK"}}) {
    builder.box({0, y - 0.05F, -0.45F}, {5.4F, 0.05F, 0.4F}, board);
    builder.box({0, y - 0.05F, -0.245F}, {5.4F, 0.025F, 0.01F}, lit(0xffb030, 1.2F));
    builder.print({2.3F, y + 0.1F, -0.23F}, {"sign", price, {0.4F, 0.2F}}, 0.2F);
    each_along(5.2F, 0.65F, [&](float x) {
      const Builder place = builder.at({x, y, -0.45F}, -0.12F * x);
      if (y > 2) return build_spare_head(place, random);
      if (random.below(7) != 0) build_teddy(place.scaled(1.25F), random);
    });
  }
  for (const float x : {-1.8F, 0.0F, 1.8F}) builder.glimmer({x, 2.1F, 0.6F}, {0.9F, 0.6F, 0.35F});
}

// A coin-operated ride, with someone still at the porthole.
void build_rocket(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish red = painted(palette::red, 0.4F);
  builder.box({0, 0, 0}, {1.9F, 0.4F, 1.9F}, painted(paint(0x282038)));
  builder.lathe({{0.1F, 0.4F}, {0.42F, 0.8F}}, 10, lit(0xff8020, 2));
  builder.lathe({{0, 0.8F}, {0.5F, 0.8F}, {0.72F, 1.5F}, {0.74F, 2.3F}, {0.56F, 3.1F}}, 14,
                painted(palette::cream, 0.4F));
  builder.lathe({{0.56F, 3.1F}, {0.32F, 3.7F}, {0, 4.2F}}, 14, red);
  for (const float quarter : {0.25F, 0.75F, 1.25F, 1.75F}) {
    builder.at({0, 0, 0}, quarter * pi)
        .two_sided({{{0.5F, 0.8F, 0}, {1.25F, 0.4F, 0}, {1.15F, 1.2F, 0}, {0.7F, 1.9F, 0}}}, red);
  }
  const Builder porthole = builder.at({0, 2.1F, 0.68F}, 0, pi / 2);
  porthole.drum({0, 0, 0}, 0.36F, 0.08F, red);
  porthole.drum({0, 0.08F, 0}, 0.29F, 0.005F, lit(0x186070, 0.9F));
  build_spare_head(builder.at({0, 1.88F, 0.76F}).stretched({0.9F, 0.9F, 0.2F}), random);
  builder.glimmer({0, 0.8F, 1.2F}, {0.9F, 0.35F, 0.08F});
}

}  // namespace

std::span<const Kind> arcade_kinds() {
  static constexpr std::array kinds{
      Kind{"arcade", build_arcade},
      Kind{"neon", build_neon},
      Kind{"planet", build_planet, {}, true},
      Kind{"prizes", build_prizes, {5.6F, 3, 1.5F}},
      Kind{"rocket", build_rocket, {1.9F, 4.2F, 1.9F}},
  };
  return kinds;
}

}  // namespace nightshift::render
