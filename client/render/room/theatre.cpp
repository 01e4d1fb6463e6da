// Models of a stage, its mechanical band and their cardboard audience.
#include "client/render/paint/palette.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

// A riser with a pleated skirt and footlights.
void build_stage(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const float front = size.z / 2;
  builder.box({0, 0, -0.05F}, size - vec3(0, 0, 0.1F), {Surface::boards, vec3(0.7F), 0.2F});
  builder.box({0, size.y - 0.08F, front - 0.05F}, {size.x, 0.09F, 0.12F}, steel(0xc09a3c, 0.5F));
  const float pleat = std::max(size.x, 1.0F) / 80;
  each_along(size.x, 2 * pleat, [&](float x) {
    const Finish satin = painted(shaded(paint(0x8a1830), random.between(0.6F, 1)), 0.2F);
    const vec3 rise{0, size.y - 0.08F, 0};
    const std::array<vec3, 3> hem{
        {{x - pleat, 0, front - 0.09F}, {x, 0, front}, {x + pleat, 0, front - 0.09F}}};
    builder.face({hem[0], hem[1], hem[1] + rise, hem[0] + rise}, satin);
    builder.face({hem[1], hem[2], hem[2] + rise, hem[1] + rise}, satin);
  });
  each_along(size.x - 1, 0.9F, [&](float x) {
    const bool blown = random.below(5) == 0;
    builder.ball({x, size.y + 0.04F, front - 0.12F}, 0.08F,
                 blown ? steel(0x4a4640) : lit(0xffc070, 3));
    if (!blown) builder.glimmer({x, size.y + 0.4F, front - 0.2F}, {0.8F, 0.5F, 0.22F});
  });
}

// Smoother than Builder::ball(), for what is looked at closely.
void build_egg(const Builder& builder, vec3 middle, vec3 radii, const Finish& finish) {
  builder.at(middle).stretched(radii).lathe(
      {{0, -1}, {0.5F, -0.87F}, {0.87F, -0.5F}, {1, 0}, {0.87F, 0.5F}, {0.5F, 0.87F}, {0, 1}}, 10,
      finish);
}

struct Bandsman {
  std::string_view name;
  std::uint32_t fur;
  Paint suit;
  vec3 ear;    // its radii
  vec3 snout;  // likewise
  bool has_guitar = false;
};

// The last has lost its fur, and stands in for any other name.
constexpr std::array band{
    Bandsman{"bear", 0x9a6030, palette::cyan, {0.13F, 0.13F, 0.05F}, {0.19F, 0.11F, 0.17F}, true},
    Bandsman{"cat", 0xd89038, palette::pink, {0.09F, 0.21F, 0.04F}, {0.17F, 0.08F, 0.11F}},
    Bandsman{"pig", 0xe090a0, palette::green, {0.14F, 0.1F, 0.04F}, {0.14F, 0.12F, 0.22F}},
    Bandsman{
        "bare", 0x707478, palette::yellow, {0.02F, 0.24F, 0.02F}, {0.17F, 0.05F, 0.17F}, true}};

// Its jaw has dropped, and one eyelid has stuck.
void build_bandsmans_head(const Builder& head, const Bandsman& who, Random& random) {
  const Finish fur = painted(paint(who.fur));
  const Finish muzzle = painted(glm::mix(paint(who.fur), palette::cream, 0.55F));
  const Finish tooth = painted(palette::cream, 0.5F);
  const Builder jaw = head.at({0, -0.17F, 0.05F}, 0, random.between(0.35F, 0.65F));
  build_egg(head, {0, 0.04F, 0}, {0.33F, 0.29F, 0.28F}, fur);
  build_egg(head, {0, -0.17F, 0.12F}, {0.17F, 0.13F, 0.15F}, hollow);
  build_egg(head, {0, -0.05F, 0.24F}, who.snout, muzzle);
  build_egg(jaw, {0, -0.04F, 0.17F}, {0.18F, 0.05F, 0.19F}, muzzle);
  head.ball({0, 0, 0.22F + who.snout.z}, 0.05F, painted(palette::ink, 0.6F));
  each_along(0.28F, 0.056F, [&](float x) {
    const float z = 0.33F - 5 * x * x;
    head.box({x, -0.19F, z}, {0.042F, 0.07F, 0.02F}, tooth);
    jaw.box({x, 0, z}, {0.042F, 0.05F, 0.02F}, tooth);
  });
  const float stuck = random.below(2) == 0 ? -1 : 1;
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 eye{side * 0.125F, 0.12F, 0.21F};
    build_egg(head.at({side * 0.22F, 0.24F, 0}, 0, 0, -side * 0.4F), {0, who.ear.y / 2, 0}, who.ear,
              fur);
    build_egg(head, eye, {0.105F, 0.115F, 0.07F}, hollow);
    head.box(eye + vec3(0, -0.03F, 0.07F), {0.04F, 0.04F, 0.01F}, lit(0xfff0d0, 4));
    if (side == stuck) build_egg(head, eye + vec3(0, 0.07F, 0.02F), {0.11F, 0.07F, 0.08F}, fur);
  }
}

void build_guitar(const Builder& builder) {
  const Finish lacquer = painted(palette::red, 0.7F);
  for (const float tilt : {-0.5F, 0.5F})
    builder.at({0, 0, 0}, 0, 0, tilt).box({-0.12F, -0.08F, 0}, {0.6F, 0.16F, 0.07F}, lacquer);
  builder.box({0.35F, -0.035F, 0.04F}, {0.95F, 0.07F, 0.03F}, timber(0xc8a868));
  builder.box({0.86F, -0.06F, 0.04F}, {0.18F, 0.12F, 0.04F}, lacquer);
}

// An animal in a space suit, stopped in the middle of a song. The text says which.
void build_animatronic(const Builder& builder, const Block& block, Random& random) {
  const Bandsman& who =
      *std::ranges::find(band.begin(), band.end() - 1, block.text, &Bandsman::name);
  const Finish suit = painted(paint(0xc0bcc8), 0.3F);
  const Finish trim = painted(who.suit, 0.3F);
  const Finish rod = steel(0x585654, 0.4F);
  // A gap at each joint shows the rod inside.
  const auto limb = [&](vec3 from, vec3 to, float radius) {
    builder.pipe(from, to, 0.03F, rod);
    builder.pipe(glm::mix(from, to, 0.1F), glm::mix(from, to, 0.88F), radius, suit);
  };
  build_egg(builder, {0, 1.27F, 0}, {0.42F, 0.48F, 0.33F}, suit);
  builder.stretched({1, 1, 0.8F}).drum({0, 1, 0}, 0.39F, 0.1F, trim);
  builder.drum({0, 1.66F, 0}, 0.28F, 0.08F, trim);
  builder.pipe({0, 1.7F, 0}, {0, 1.95F, 0}, 0.05F, rod);
  builder.box({0, 1.34F, 0.31F}, {0.3F, 0.18F, 0.06F}, hollow);
  for (const float x : {-0.09F, 0.0F, 0.09F})
    builder.box({x, 1.4F, 0.34F}, {0.05F, 0.06F, 0.01F},
                {.colour = linear(toy_colour(random)), .glow = 2});
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 knee{side * 0.22F, 0.55F, 0.05F};
    const vec3 shoulder{side * 0.42F, 1.55F, 0};
    const vec3 elbow{side * 0.6F, who.has_guitar ? 1.17F : 1.35F, 0.12F};
    const vec3 hand = who.has_guitar ? vec3(0.2F + side * 0.36F, 1.25F + side * 0.17F, 0.47F)
                                     : vec3(side * 0.6F, random.between(1.5F, 1.85F), 0.42F);
    limb({side * 0.18F, 0.98F, 0}, knee, 0.15F);
    limb(knee, {side * 0.22F, 0.12F, 0}, 0.13F);
    limb(shoulder, elbow, 0.11F);
    limb(elbow, hand, 0.095F);
    build_egg(builder, {side * 0.23F, 0.1F, 0.1F}, {0.17F, 0.13F, 0.28F}, trim);
    builder.ball(shoulder, 0.15F, trim);
    builder.ball(hand, 0.12F, painted(paint(who.fur)));
  }
  if (who.has_guitar) build_guitar(builder.at({-0.08F, 1.1F, 0.38F}, 0, 0, 0.42F));
  build_bandsmans_head(
      builder.at({0, 2.08F, 0.04F}, 0, 0.2F, random.between(-0.35F, 0.35F)).scaled(1.15F), who,
      random);
}

// A waving child, printed on card, with a bare back.
void build_cutout(const Builder& builder, const Block& /*block*/, Random& random) {
  constexpr std::array skins{paint(0xf0c49c), paint(0xb07c50), paint(0xdca070)};
  const Finish card = painted(paint(0x8a6a44));
  const Finish skin = painted(skins.at(random.below(skins.size())));
  const Finish shirt = painted(toy_colour(random));
  const Finish ink = painted(palette::ink);
  const Builder sheet = builder.at({0, 0, 0.12F}, 0, -0.05F, random.between(-0.05F, 0.05F));
  float lift = 0;  // each shape is printed over the last
  const auto shape = [&](const std::array<vec2, 4>& points, const Finish& finish) {
    const auto at = [&](std::size_t index, float z) { return vec3(points.at(index), z); };
    sheet.face({at(0, lift), at(1, lift), at(2, lift), at(3, lift)}, finish);
    sheet.face({at(3, 0), at(2, 0), at(1, 0), at(0, 0)}, card);
  };
  const auto stroke = [&](vec2 from, vec2 to, float width, const Finish& finish) {
    const vec2 side = glm::normalize(vec2(to.y - from.y, from.x - to.x)) * width / 2.0F;
    shape({from - side, from + side, to + side, to - side}, finish);
  };
  const auto disc = [&](vec2 middle, float radius, const Finish& finish, float arc = 2 * pi) {
    const auto rim = [&](float angle) {
      return middle + radius * vec2(std::sin(angle), -std::cos(angle));
    };
    each_along(arc, pi / 2, [&](float angle) {
      shape({middle, rim(angle - pi / 4), rim(angle), rim(angle + pi / 4)}, finish);
    });
  };
  const float waving = random.below(2) == 0 ? -1 : 1;
  for (const float side : {-1.0F, 1.0F}) {
    stroke({side * 0.11F, 0}, {side * 0.07F, 0.5F}, 0.11F, painted(paint(0x304888)));
    stroke({side * 0.13F, 0.78F}, {side * 0.31F, side == waving ? 1.08F : 0.48F}, 0.075F, skin);
  }
  lift = 0.006F;
  shape({{{-0.19F, 0.45F}, {0.19F, 0.45F}, {0.15F, 0.86F}, {-0.15F, 0.86F}}}, shirt);
  shape({{{-0.11F, 1.1F}, {0.11F, 1.1F}, {0.02F, 1.38F}, {0.02F, 1.38F}}},
        painted(toy_colour(random)));
  lift = 0.012F;
  disc({0, 0.99F}, 0.165F, skin);
  lift = 0.018F;
  for (const float x : {-0.06F, 0.06F}) disc({x, 1.04F}, 0.035F, ink);
  disc({0, 0.965F}, 0.1F, lit(0xf0f0ff, 0.25F), pi);
  sheet.cord({0, 0.7F, -0.01F}, {0, 0, -0.2F}, 0.06F, card);
}

}  // namespace

std::span<const Kind> theatre_kinds() {
  static constexpr std::array kinds{
      Kind{"stage", build_stage},
      Kind{"animatronic", build_animatronic, {1.3F, 2.5F, 1}},
      Kind{"cutout", build_cutout, {0.7F, 1.3F, 0.3F}},
  };
  return kinds;
}

}  // namespace nightshift::render
