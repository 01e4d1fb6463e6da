// Models of what comes and goes while a building is made ready to open.
#include <utility>
#include "client/render/paint/easel.hpp"
#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"
#include "client/render/room/kinds.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;

// A solid that is drawn by the decor in its place, which may differ from night to night.
void build_bounds(const Builder& /*builder*/, const Block& /*block*/, Random& /*random*/) {}

// Canvas, thrown over something, and hanging in folds.
void build_dust_sheet(const Builder& builder, const Block& block, Random& random) {
  const vec3 half = glm::max(block.size, 0.3F) * vec3(0.5F, 0, 0.5F);
  const vec3 peak{random.between(-0.3F, 0.3F) * half.x, block.size.y, 0};
  const std::array corners{vec3(-half.x, 0, half.z), half, vec3(half.x, 0, -half.z), -half};
  std::vector<std::pair<vec3, vec3>> folds;  // the hem and the shoulder of each
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const vec3 run = corners.at((side + 1) % corners.size()) - corners.at(side);
    each_along(glm::length(run), 0.22F, [&](float along) {
      const vec3 foot = corners.at(side) + run * (0.5F + along / glm::length(run));
      const vec3 out = glm::cross(glm::normalize(run), vec3(0, 1, 0));
      const float billow = folds.size() % 2 == 0 ? random.between(0.06F, 0.14F) : -0.02F;
      folds.emplace_back(foot + out * billow + vec3(0, random.between(0.01F, 0.1F), 0),
                         foot * 0.94F + vec3(0, block.size.y * random.between(0.88F, 0.95F), 0));
    });
  }
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    const auto [hem, shoulder] = folds[fold];
    const auto [next_hem, next_shoulder] = folds[(fold + 1) % folds.size()];
    const Finish canvas = painted(shaded(paint(0x8a8472), random.between(0.75F, 1)));
    builder.face({hem, next_hem, next_shoulder, shoulder}, canvas);
    builder.face({shoulder, next_shoulder, peak, peak}, canvas);
  }
}

void build_scaffold(const Builder& builder, const Block& block, Random& random) {
  const vec3 size = block.size;
  const Finish tube = steel(0x8a8c8c, 0.3F);
  each_along(size.x + 1.6F, 1.7F, [&](float along) {
    const float x = std::clamp(along, -size.x / 2, size.x / 2);
    for (const float z : {-size.z / 2, size.z / 2})
      builder.pipe({x, 0, z}, {x, size.y, z}, 0.03F, tube);
  });
  for (const float y : {0.55F, 0.95F})
    builder.pipe({-size.x / 2, y * size.y, size.z / 2}, {size.x / 2, y * size.y, size.z / 2}, 0.03F,
                 tube);
  builder.pipe({-size.x / 2, 0, size.z / 2}, {0, 0.55F * size.y, size.z / 2}, 0.025F, tube);
  builder.box({0, 0.55F * size.y, 0}, {size.x, 0.05F, size.z}, timber(0x9a7c4a));
  each_along(size.x, 1.3F,
             [&](float x) { build_tin(builder.at({x, 0.55F * size.y + 0.05F, 0}), random); });
}

// An arch, with the block's text over it. Its bulbs are lit if the text has a second line.
void build_proscenium(const Builder& builder, const Block& block, Random& /*random*/) {
  constexpr float border = 0.7F;
  const vec3 size = block.size;
  const auto [name, lit_up] = split_heading(block.text);
  const Finish board = painted(paint(0x5a2a7a), 0.1F);
  const Finish bulb = lit_up.empty() ? steel(0x6a665e) : lit(0xffd080, 4);
  builder.box({0, size.y - border, 0}, {size.x, border, size.z}, board);
  builder.print({0, size.y - border / 2, size.z / 2 + 0.01F},
                {"banner", std::string(name), {0.7F * size.x, 0.9F * border}},
                lit_up.empty() ? 0 : 0.7F);
  each_along(size.x - border, 0.4F,
             [&](float x) { builder.ball({x, size.y - border, size.z / 2}, 0.08F, bulb); });
  for (const float side : {-0.5F, 0.5F}) {
    const float x = side * (size.x - border / 2);
    builder.box({x, 0, 0}, {border / 2, size.y - border, size.z}, board);
    each_along(size.y - border, 0.4F, [&](float y) {
      builder.ball({x, (size.y - border) / 2 + y, size.z / 2}, 0.08F, bulb);
    });
  }
}

// A string of coloured bulbs, which sags by the block's height.
void build_festoon(const Builder& builder, const Block& block, Random& random) {
  if (block.size.x < 1) return;
  const float sag = block.size.y;
  vec3 last{-block.size.x / 2, sag, 0};
  each_along(block.size.x, 0.6F, [&](float x) {
    const float out = 2 * x / block.size.x;
    const vec3 socket{x, sag * out * out, 0};
    builder.cord(std::exchange(last, socket), socket, 0.02F, hollow);
    builder.ball(socket - vec3(0, 0.08F, 0), 0.08F,
                 {.colour = linear(toy_colour(random)), .glow = 2.5F});
  });
  builder.cord(last, {block.size.x / 2, sag, 0}, 0.02F, hollow);
}

// One of the cast, stripped to its frame, on a stand.
void build_armature(const Builder& builder, const Block& /*block*/, Random& random) {
  const Finish bone = steel(0x8a8884, 0.4F);
  builder.drum({0, 0, 0}, 0.4F, 0.06F, steel(0x3a3836));
  builder.pipe({0, 0, 0}, {0, 1.5F, 0}, 0.035F, bone);
  for (const float y : {1.0F, 1.12F, 1.24F, 1.34F})
    builder.at({0, y, 0})
        .stretched({1, 1, 0.7F})
        .lathe({{0.2F, 0}, {0.21F, 0.035F}, {0.19F, 0}}, 8, bone);
  builder.ball({0, 1.15F, 0.04F}, 0.08F, steel(0xb08a38, 0.5F));
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 elbow{0.34F * side, 1.05F, 0};
    const vec3 hand{0.3F * side, random.between(0.7F, 1.3F), 0.3F};
    builder.pipe({0, 1.4F, 0}, {0.28F * side, 1.38F, 0}, 0.025F, bone);
    builder.pipe({0.28F * side, 1.38F, 0}, elbow, 0.02F, bone);
    builder.pipe(elbow, hand, 0.018F, bone);
    builder.ball(hand, 0.08F, painted(shaded(palette::cream, 0.5F)));
    builder.pipe({0.12F * side, 0.85F, 0}, {0.16F * side, 0.06F, 0.08F}, 0.025F, bone);
  }
  build_spare_head(builder.at({0, 1.46F, 0}, 0, 0.3F, random.between(-0.3F, 0.3F)), random);
}

// A chain from the floor, round whoever stands here, with a padlock at the front.
void build_chain(const Builder& builder, const Block& /*block*/, Random& /*random*/) {
  const Finish iron = steel(0xa8a49c, 0.6F);
  const std::array<vec3, 7> path{{{-0.8F, 0, 0.2F},
                                  {-0.42F, 0.85F, 0},
                                  {-0.26F, 0.88F, 0.3F},
                                  {0, 0.8F, 0.38F},
                                  {0.26F, 0.88F, 0.3F},
                                  {0.42F, 0.85F, 0},
                                  {0.8F, 0, 0.2F}}};
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const vec3 run = path.at(leg) - path.at(leg - 1);
    each_along(glm::length(run), 0.07F, [&](float along) {
      const vec3 link = path.at(leg - 1) + run * (0.5F + along / glm::length(run));
      builder.pipe(link - glm::normalize(run) * 0.026F, link + glm::normalize(run) * 0.026F, 0.02F,
                   iron);
    });
    builder.cord(path.at(leg - 1), path.at(leg), 0.015F, iron);
  }
  builder.box({0, 0.64F, 0.4F}, {0.14F, 0.13F, 0.05F}, steel(0xc89a38, 0.7F));
  builder.box({0, 0.68F, 0.426F}, {0.02F, 0.05F, 0.004F}, hollow);
}

// The van's back is its front here, and its doors stand open.
void build_van(const Builder& builder, const Block& block, Random& /*random*/) {
  const Finish white = painted(paint(0xb0ac9c), 0.2F);
  const Finish lining = steel(0x3a3836);
  builder.box({0, 0, 0.4F}, {1.9F, 0.1F, 3.6F}, lining);
  builder.box({0, 2.42F, 0.5F}, {2.1F, 0.08F, 3.6F}, white);
  builder.box({0, 0.1F, -1.25F}, {2, 2.3F, 0.06F}, lining);
  builder.box({0, 0.3F, -1.8F}, {2, 1.6F, 1}, white);
  builder.box({0, 2.36F, 1.2F}, {0.3F, 0.05F, 0.15F}, lit(0xffe0a0, 3));
  builder.glimmer({0, 2, 1.6F}, {0.5F, 0.4F, 0.25F});
  for (const float side : {-1.0F, 1.0F}) {
    builder.box({1.02F * side, 0.25F, 0.5F}, {0.06F, 2.2F, 3.6F}, white);
    builder.box({0.97F * side, 0.1F, 0.5F}, {0.03F, 2.3F, 3.5F}, lining);
    builder.box({0.98F * side, 0.5F, 2.3F}, {0.14F, 0.3F, 0.04F}, lit(0xff2010, 3));
    for (const float z : {-1.6F, 1.1F})
      builder.at({1.02F * side, 0.36F, z}, 0, 0, -side * pi / 2)
          .drum({0, 0, 0}, 0.36F, 0.1F, painted(paint(0x141414)));
    const Builder door = builder.at({1.05F * side, 0.25F, 2.3F}, side * 0.25F);
    door.box({0.45F * side, 0, 0}, {0.9F, 2.2F, 0.05F}, white);
    door.print({0.45F * side, 0.2F, 0.03F}, {"hazard", "", {0.86F, 0.25F}});
    builder.at({1.056F * side, 1.6F, 0.5F}, side * pi / 2)
        .print({0, 0, 0}, {"stencil", block.text, {3, 0.8F}});
  }
}

}  // namespace

std::span<const Kind> refit_kinds() {
  static constexpr std::array kinds{
      Kind{"bounds", build_bounds},
      Kind{"dust_sheet", build_dust_sheet},
      Kind{"scaffold", build_scaffold},
      Kind{"proscenium", build_proscenium},
      Kind{"festoon", build_festoon, {}, true},
      Kind{"armature", build_armature, {0.8F, 1.9F, 0.8F}},
      Kind{"chain", build_chain, {1.6F, 0.9F, 0.8F}},
      Kind{"van", build_van, {2.1F, 2.5F, 4.6F}},
  };
  return kinds;
}

}  // namespace nightshift::render
