#include "client/render/room/wreckage.hpp"

#include "client/render/paint/easel.hpp"
#include "client/render/paint/palette.hpp"
#include "client/render/room/clutter.hpp"

namespace nightshift::render {
namespace {

using glm::vec2;
using glm::vec3;

// Lays things at random within an area, each a little above the last.
class Heap {
 public:
  Heap(const Builder& builder, vec2 area, Random& random)
      : builder_(builder), area_(area), random_(random) {}

  // The place for something of this length, turned by no more than `skew`.
  Builder next(float length, float skew) {
    const vec2 play = glm::max(area_ - vec2(length, 0), 0.0F) / 2.0F;
    height_ += 0.007F;
    return builder_.at(
        {random_.between(-play.x, play.x), height_, random_.between(-play.y, play.y)},
        random_.between(-skew, skew), random_.between(-0.2F, 0.2F), random_.between(-0.05F, 0.05F));
  }

  void add_boards(int count, vec3 size, float skew, const Finish& finish) {
    for (int board = 0; board < count; ++board) {
      const float length = size.x * random_.between(0.55F, 1);
      const Finish worn{finish.surface, finish.colour * random_.between(0.6F, 1.2F), finish.gloss};
      next(length, skew).box({0, 0, 0}, {length, size.y, size.z}, worn);
    }
  }

 private:
  Builder builder_;
  vec2 area_;
  Random& random_;
  float height_ = 0;
};

void build_fallen_shelf(const Builder& builder, vec3 size, Random& random) {
  Heap heap(builder, flat(size) + vec2(0.6F, 0.7F), random);
  heap.add_boards(8, {0.85F * size.x, 0.05F, 0.26F}, 0.35F, timber(0xa87c50));
  heap.add_boards(6, {0.7F * size.x, 0.1F, 0.09F}, 0.9F, timber(0x86603e));
  // What stood on it has been crushed.
  each_along(size.x, 0.45F, [&](float x) {
    build_clutter(
        builder.at({x, 0.09F, random.between(-0.9F, 0.9F) * size.z}, random.between(0, pi))
            .stretched({1, 0.4F, 1}),
        random);
  });
  Heap splinters(builder.for_small_things(), flat(size) + vec2(0.8F, 1.4F), random);
  splinters.add_boards(10, {0.4F, 0.015F, 0.035F}, pi, timber(0xb08a58));
}

void build_fallen_cabinet(const Builder& builder, float length, std::string_view name,
                          Random& random) {
  const Paint colour = toy_colour(random);
  const Builder lengthways = builder.at({0, 0, 0}, pi / 2);
  Heap heap(lengthways, {length, 0.6F}, random);
  heap.add_boards(3, {1.2F, 0.06F, 0.5F}, 0.6F, painted(paint(0x3c3844), 0.05F));
  heap.add_boards(2, {1.4F, 0.06F, 0.3F}, 0.6F, painted(shaded(colour, 0.5F), 0.1F));
  const Builder marquee = builder.at({0, 0.16F, random.between(-0.3F, 0.3F) * length},
                                     random.between(-0.8F, 0.8F), 0.12F - pi / 2);
  marquee.box({0, -0.135F, -0.03F}, {0.76F, 0.27F, 0.05F}, painted(paint(0x1c1a20)));
  marquee.print({0, 0, 0}, {"banner", std::string(name), {0.74F, 0.25F}});
  Heap shards(lengthways.for_small_things(), {length + 0.4F, 1.2F}, random);
  shards.add_boards(6, {0.16F, 0.004F, 0.06F}, pi, painted(paint(0x8a9ca0), 1));
}

// A block with no text is a row of cabinets.
void build_fallen_arcade(const Builder& builder, const Block& block, Random& random) {
  constexpr std::array row_names{"HUG BUGS", "PEEKABOO", "WEE RACER"};
  each_along(block.size.x, 0.8F, [&](float x) {
    const std::string_view name = block.text.empty() ? row_names.at(random.below(row_names.size()))
                                                     : split_heading(block.text).first;
    build_fallen_cabinet(builder.at({x, 0, 0.3F}), block.size.z + 0.8F, name, random);
  });
}

}  // namespace

void build_wreckage(const Builder& builder, const Block& block, Random random) {
  Builder low = builder;
  low.tags.casts_shadow = false;
  if (block.kind == "arcade") return build_fallen_arcade(low, block, random);
  build_fallen_shelf(low, block.size, random);
}

}  // namespace nightshift::render
