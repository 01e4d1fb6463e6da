#include "client/render/room/dressing.hpp"

#include "client/render/paint/easel.hpp"
#include "client/render/room/clutter.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float dressing_decal_lift = 0.006F;

// A builder whose front faces up, with the top of a print towards the back.
Builder lying_at(const Builder& builder, vec3 middle) { return builder.at(middle, 0, -pi / 2); }

void build_cup(const Builder& builder, Random& random) {
  builder.at({0, 0.04F, 0}, 0, pi / 2 - 0.1F)
      .lathe({{0, 0}, {0.03F, 0}, {0.045F, 0.12F}, {0, 0.04F}}, 6,
             painted(shaded(toy_colour(random), 0.7F), 0.2F));
}

void build_dropped_hat(const Builder& builder, Random& random) {
  build_party_hat(builder.at({0, 0.07F, 0}, 0, pi / 2 + 0.34F), random);
}

void build_flat_balloon(const Builder& builder, Random& random) {
  const Finish rubber = painted(shaded(toy_colour(random), 0.65F), 0.5F);
  builder.lathe({{0.1F, 0}, {0.12F, 0.035F}, {0.07F, 0.07F}, {0, 0.05F}}, 7, rubber);
  builder.cord({0.08F, 0.03F, 0}, {0.2F, 0.012F, 0}, 0.04F, rubber);
  builder.cord({0.2F, 0.012F, 0}, {0.5F, 0.01F, 0.14F}, 0.01F, painted(palette::cream));
}

}  // namespace

void build_print(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  if (size.z > size.y) {
    return lying_at(builder, {0, size.y, 0})
        .print({0, 0, 0}, {block.kind, block.text, {size.x, size.z}, random.next()});
  }
  if (block.kind == "plate") {  // luminous, for when the power fails
    return builder.print({0, size.y / 2, size.z / 2}, {block.kind, block.text, size}, 0.16F);
  }
  // Whatever is small enough for one person to pin up hangs crooked.
  const float crooked = size.x < 1.3F ? random.between(-0.09F, 0.09F) : 0;
  builder.at({0, size.y / 2, size.z / 2}, 0, 0, crooked)
      .print({0, 0, 0}, {block.kind, block.text, size, random.next()});
}

void build_litter(const Builder& builder, const Block& block, Random& random) {
  constexpr std::array things{build_cup, build_dropped_hat, build_flat_balloon, build_flat_balloon};
  const vec2 area = flat(block.size);
  lying_at(builder, {0, dressing_decal_lift, 0})
      .print({0, 0, 0}, {"confetti", "", area, random.below(2)});
  for (int count = static_cast<int>(std::min(area.x * area.y * 0.7F, 20.0F)); count > 0; --count) {
    const vec2 place = area * vec2{random.between(-0.5F, 0.5F), random.between(-0.5F, 0.5F)};
    const Builder spot =
        builder.for_small_things().at({place.x, 0, place.y}, random.between(0, 2 * pi));
    things.at(random.below(things.size()))(spot, random);
  }
}

void build_kiosk(const Builder& builder, const Block& block, Random& random) {
  constexpr float post = 0.14F;
  constexpr int stripes = 12;
  const vec3 size = block.size;
  const auto [name, daub] = split_heading(block.text);
  const float counter = size.y * 0.27F;
  const float eaves = size.y * 0.78F;
  const Finish trim = painted(paint(0x2c6468), 0.15F);

  for (const float side : {-0.5F, 0.5F}) {
    builder.box({side * (size.x - post), 0, 0}, {post, eaves, size.z}, trim);
  }
  builder.box({0, counter - 0.07F, 0}, {size.x, 0.07F, size.z * 1.5F}, painted(paint(0x9a7a2c)));
  builder.print({0, (counter + eaves) / 2, dressing_decal_lift},
                {"shutter", std::string(daub), {size.x - post, eaves - counter}, random.next()});
  builder.print({0, (eaves + size.y) / 2 + 0.03F, dressing_decal_lift},
                {"banner", std::string(name), {size.x * 0.8F, size.y - eaves}, random.next()});

  const vec3 width{size.x / stripes, 0, 0};
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const Finish canvas = painted(shaded(stripe % 2 == 0 ? palette::red : palette::cream, 0.6F));
    const vec3 back = vec3(-size.x / 2, eaves + 0.03F, 0) + width * static_cast<float>(stripe);
    const vec3 front = back + vec3(0, -0.25F, 0.5F);
    const vec3 point = front + width / 2.0F - vec3(0, random.between(0.14F, 0.24F), 0);
    builder.two_sided({front, front + width, back + width, back}, canvas);
    builder.two_sided({point, front + width, front, front}, canvas);
  }
}

void build_storage_door(const Builder& builder, const Block& block, Random& random) {
  constexpr float jamb = 0.12F;
  constexpr vec3 red_light{1.5F, 0.06F, 0.03F};
  const vec3 size = block.size;
  const Finish frame{Surface::metal, linear(paint(0x4a4642)), 0.1F};
  const Finish sheet{Surface::metal, linear(paint(0x4a4038)), 0.04F};

  builder.box({0, 0, 0}, {size.x, size.y, 2 * dressing_decal_lift}, {.colour = vec3(0)});
  builder.box({0, size.y, 0}, {size.x + 2 * jamb, jamb, size.z}, frame);
  for (const float side : {-0.5F, 0.5F}) {
    builder.box({side * (size.x + jamb), 0, 0}, {jamb, size.y, size.z}, frame);
  }

  // The right leaf has swung inwards, so it looks narrower, and dark lies between the two.
  const auto leaf = [&](float middle, float width) {
    const float front = size.z / 4;
    builder.box({middle, 0.02F, 0}, {width, size.y - 0.04F, 2 * front}, sheet);
    builder.box({middle, size.y * 0.62F, front},
                {width * 0.36F, size.y * 0.2F, dressing_decal_lift},
                {.colour = vec3(0.002F), .gloss = 0.4F});
    builder.box({middle, size.y * 0.36F, front}, {width * 0.8F, 0.06F, 0.06F}, frame);
  };
  leaf(-size.x / 4, size.x / 2);
  leaf(size.x * 0.41F, size.x * 0.18F);
  builder.print({-size.x / 4, size.y * 0.42F, size.z / 4 + 2 * dressing_decal_lift},
                {"claw_marks", "", {size.x * 0.45F, size.y * 0.6F}, random.next()});

  builder.print({0, size.y + jamb + 0.3F, dressing_decal_lift},
                {"sign", block.text, {size.x * 1.25F, 0.46F}, random.next()});
  const vec3 bulb{0, size.y + jamb + 0.75F, 0.12F};
  builder.ball(bulb, 0.1F, {.colour = {0.5F, 0.02F, 0.01F}, .glow = 4});
  builder.glimmer(bulb + vec3(0, -0.35F, 0.7F), red_light);
}

}  // namespace nightshift::render
