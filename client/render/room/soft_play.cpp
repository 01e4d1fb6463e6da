// Models of a soft-play area: a padded climbing frame, and its slide.
#include "client/render/paint/palette.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

Finish padding(Random& random) { return painted(shaded(toy_colour(random), 0.85F), 0.25F); }

// A net of diamonds that rises from the origin.
void build_net(const Builder& builder, float width, float height) {
  const Finish rope = painted(paint(0x8a8474));
  each_along(width + height, 0.3F, [&](float offset) {
    // The cord is the part of the line y = x + offset that lies within the net.
    const float from = std::max(-width / 2, -height / 2 - offset);
    const float to = std::min(width / 2, height / 2 - offset);
    const vec3 half{0.011F, 0, 0};
    for (const float side : {-1.0F, 1.0F}) {
      const vec3 low{side * from, height / 2 + from + offset, 0};
      const vec3 high{side * to, height / 2 + to + offset, 0};
      builder.face({low - half, low + half, high + half, high - half}, rope);
    }
  });
}

// A length of crawling tube along x, with a round window in its side.
void build_crawl_tube(const Builder& builder, float length, Random& random) {
  constexpr float radius = 0.5F;
  const Builder along = builder.at({length / 2, radius, 0}, 0, 0, pi / 2);
  along.drum({0, 0, 0}, radius, length, padding(random));
  for (const float end : {0.0F, length - 0.1F})
    along.drum({0, end, 0}, radius + 0.05F, 0.1F, painted(palette::yellow, 0.3F));
  const Builder window = builder.at({0, radius, radius - 0.1F}, 0, pi / 2);
  window.drum({0, 0, 0}, 0.32F, 0.12F, painted(palette::cream, 0.3F));
  window.drum({0, 0.12F, 0}, 0.26F, 0.005F, hollow);
  if (random.below(2) == 0) return;
  for (const float x : {-0.07F, 0.07F})
    builder.box({x, radius, radius + 0.03F}, {0.035F, 0.025F, 0.005F}, lit(0xffe8b0, 2));
}

void build_punch_bags(const Builder& builder, float width, float height, Random& random) {
  each_along(width, 0.65F, [&](float x) {
    const Builder hook =
        builder.at({x, height, random.between(-0.5F, 0.5F)}, 0, 0, random.between(-0.08F, 0.08F));
    hook.cord({0, 0, 0}, {0, -0.5F, 0}, 0.03F, hollow);
    hook.drum({0, -0.8F * height, 0}, 0.17F, 0.8F * height - 0.4F, padding(random));
  });
}

void build_foam_steps(const Builder& builder, float width, Random& random) {
  each_along(width, 0.6F, [&](float x) {
    builder.box({x, 0, 0}, {0.58F, 0.75F + 0.6F * x, 1.2F}, padding(random));
  });
}

// Two storeys of bays, netted at the front, each with something to climb on or through.
void build_play_frame(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const float width = size.x / std::clamp(std::round(size.x / 2.1F), 1.0F, 40.0F);
  const float storey = size.y * 0.46F;
  const float front = size.z / 2 - 0.1F;
  std::uint64_t turn = 0;
  each_along(size.x, 2.1F, [&](float x) {
    for (const float y : {0.0F, storey}) {
      const Builder bay = builder.at({x, y, 0});
      bay.box({0, 0, 0}, {width, 0.1F, size.z - 0.1F}, padding(random));
      bay.pipe({-width / 2, storey, front}, {width / 2, storey, front}, 0.09F, padding(random));
      bay.pipe({-width / 2 + 0.1F, 0, front}, {-width / 2 + 0.1F, storey, front}, 0.1F,
               padding(random));
      build_net(bay.at({0, 0, front}), width, storey);
      const Builder inside = bay.at({0, 0.1F, 0.1F});
      switch (turn++ % 3) {
        case 0:
          build_crawl_tube(inside.at({0, 0.35F, 0}), width, random);
          break;
        case 1:
          build_punch_bags(inside, width, storey - 0.1F, random);
          break;
        default:
          build_foam_steps(inside.at({0, 0, -0.5F}), width, random);
      }
    }
    builder.at({x, 2 * storey, front})
        .two_sided({{{-width / 2, 0, 0},
                     {width / 2, 0, 0},
                     {0, size.y - 2 * storey + 0.3F, 0},
                     {0, size.y - 2 * storey + 0.3F, 0}}},
                   padding(random));
  });
  for (const float end : {-1.0F, 1.0F}) {
    const Builder side = builder.at({end * (size.x / 2 - 0.1F), 0, 0}, end * pi / 2);
    build_net(side, size.z, 2 * storey);
    for (const float y : {storey, 2 * storey})
      side.pipe({-front, y, 0}, {front, y, 0}, 0.09F, padding(random));
  }
  builder.drum({size.x / 2 - 0.1F, 0, front}, 0.1F, 2 * storey, padding(random));
}

// It runs down towards its front.
void build_slide(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish bed = painted(palette::yellow, 0.6F);
  const Finish cheek = painted(palette::red, 0.3F);
  constexpr std::array<glm::vec2, 6> run{
      {{-1.2F, 2.15F}, {-0.9F, 2.05F}, {-0.4F, 1.5F}, {0.2F, 0.85F}, {0.7F, 0.55F}, {1.2F, 0.5F}}};
  for (std::size_t leg = 1; leg < run.size(); ++leg) {
    const auto top = [&](float x, float up = 0) {
      return vec3(x, run.at(leg - 1).y + up, run.at(leg - 1).x);
    };
    const auto foot = [&](float x, float up = 0) {
      return vec3(x, run.at(leg).y + up, run.at(leg).x);
    };
    builder.face({foot(-0.55F), foot(0.55F), top(0.55F), top(-0.55F)}, bed);
    for (const float x : {-0.55F, 0.55F}) {
      builder.two_sided(
          {top(x, -run.at(leg - 1).y), foot(x, -run.at(leg).y), foot(x, 0.2F), top(x, 0.2F)},
          cheek);
      builder.pipe(top(x, 0.2F), foot(x, 0.2F), 0.06F, painted(palette::cyan, 0.3F));
    }
  }
  builder.box({0, 0, 1.15F}, {1.1F, 0.49F, 0.1F}, cheek);
  const Builder mouth = builder.at({0, 2.65F, -1.2F}, 0, pi / 2);
  mouth.drum({0, 0, 0}, 0.66F, 0.12F, cheek);
  mouth.drum({0, 0.12F, 0}, 0.52F, 0.005F, hollow);
}

}  // namespace

std::span<const Kind> soft_play_kinds() {
  static constexpr std::array kinds{
      Kind{"play_frame", build_play_frame},
      Kind{"slide", build_slide, {1.2F, 2.4F, 2.4F}},
  };
  return kinds;
}

}  // namespace nightshift::render
