// Dolly Dewlap, the singing milkmaid: horns, plaits, a bell and a wide blue skirt.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 cow_hide{0.46F, 0.43F, 0.37F};
constexpr glm::vec3 patch{0.015F, 0.012F, 0.012F};
constexpr glm::vec3 cow_muzzle{0.48F, 0.22F, 0.2F};
constexpr glm::vec3 lipstick{0.32F, 0.012F, 0.02F};
constexpr glm::vec3 frock{0.07F, 0.19F, 0.46F};
constexpr Stuff yarn{{0.48F, 0.32F, 0.05F}};

void sculpt_cow_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.07F, 0}, {0.175F, 0.18F, 0.17F}}, cow_hide);
  head.add(rod({{0, 0.03F, 0.06F}, 0.11F}, {{0, -0.04F, 0.17F}, 0.09F}), cow_hide, 0.05F);
  head.dye({{0.12F, 0.12F, 0.1F}, {0.11F, 0.15F, 0.16F}}, patch);
  head.add({{0, -0.07F, 0.21F}, {0.15F, 0.085F, 0.11F}}, cow_muzzle);
  head.cut(paired({{0.06F, -0.04F, 0.305F}, {0.024F, 0.028F, 0.035F}}), hollow, 0.01F);
  head.dye({{0, -0.15F, 0.24F}, {0.16F, 0.038F, 0.14F}}, lipstick);
  head.cut({{0, -0.17F, 0.15F}, {0.125F, 0.045F, 0.16F}}, hollow);
  head.add({{-0.17F, 0.12F, 0}, {0.03F, 0.03F, 0.03F}, {-0.31F, 0.12F, 0}, {0.06F, 0.052F, 0.026F}},
           cow_hide);
  head.add(
      {{0.17F, 0.12F, 0}, {0.03F, 0.03F, 0.03F}, {0.28F, 0.03F, 0.02F}, {0.055F, 0.06F, 0.026F}},
      patch);
  head.dye({{-0.29F, 0.12F, 0.03F}, {0.055F, 0.03F, 0.03F}}, cow_muzzle);
  head.add({{0, 0.225F, 0.06F}, {0.1F, 0.045F, 0.08F}}, yarn.colour, 0.015F);
  costume.jaw.add(
      {{0, -0.14F, 0}, {0.11F, 0.06F, 0.1F}, {0, -0.195F, 0.19F}, {0.12F, 0.045F, 0.1F}},
      cow_muzzle);
  costume.jaw.dye({{0, -0.16F, 0.25F}, {0.15F, 0.04F, 0.1F}}, lipstick);
  costume.jaw.cut({{0, -0.15F, 0.15F}, {0.095F, 0.03F, 0.125F}}, hollow);
  add_teeth(costume.on_head, {{0, -0.13F, 0.19F}, {0.11F, 0.105F}, 8, -0.038F, 0.034F});
  add_teeth(costume.on_jaw, {{0, -0.18F, 0.18F}, {0.09F, 0.09F}, 7, 0.03F, 0.03F});

  FigureMesh& trim = costume.on_head;
  for (const std::size_t side : both_sides) {
    const auto at = [&](glm::vec3 point, float radius) {
      return Knot{on_side(point, side), radius};
    };
    add_cord(
        trim,
        {at({0.1F, 0.19F, 0}, 0.036F), at({0.21F, 0.27F, 0}, 0.028F), at({0.2F, 0.41F, 0.03F}, 0)},
        ivory, 6, 3);
    std::vector<Knot> plait;
    for (int i = 0; i < 9; ++i) {
      const auto down = static_cast<float>(i);
      plait.push_back(at({0.16F + 0.006F * down, 0.06F - 0.05F * down, 0.018F * down},
                         i % 2 == 0 ? 0.02F : 0.036F));
    }
    add_cord(trim, plait, yarn, 6, 1);
    add_stud(trim, at({0.208F, -0.345F, 0.16F}, 0.035F), {lipstick});
    for (const float x : {0.075F, 0.105F, 0.13F}) {
      add_cord(
          trim,
          {at({x, 0.15F, 0.14F}, 0.006F), at({1.45F * x - 0.02F, 0.215F - 0.2F * x, 0.18F}, 0)},
          {patch}, 3);
    }
  }
}

void dress_cow(Costume& costume) {
  Clay& body = costume.body;
  body.add({{0, 0.8F, 0}, {0.21F, 0.1F, 0.19F}, {0, 0.4F, 0}, {0.42F, 0.1F, 0.38F}}, frock);
  body.dye({{0, 0.6F, 0.3F}, {0.2F, 0.27F, 0.25F}}, cow_hide);
  body.dye({{0, 0.3F, 0}, {0.9F, 0.085F, 0.9F}}, cow_hide);
  body.dye({{0, 0.92F, 0}, {0.6F, 0.06F, 0.6F}}, patch);
  body.add(paired({{0.26F, 1.29F, 0}, {0.11F, 0.1F, 0.11F}}), cow_hide, 0.015F);
  add_turned(costume.on_body, {0, 1.25F, 0.2F}, {0, 1, -0.3F},
             {{0, 0}, {0.002F, 0.055F}, {0.09F, 0.036F}, {0.11F, 0}}, brass, 6);
  add_cord(costume.tail,
           {{{0, 0.76F, -0.2F}, 0.018F},
            {{0, 0.7F, -0.4F}, 0.014F},
            {{0, 0.45F, -0.47F}, 0.035F},
            {{0, 0.35F, -0.47F}, 0}},
           {patch});
  add_turned(costume.in_hand[0], {0, -0.4F, 0}, {0, 1, 0},
             {{0, 0}, {0.002F, 0.08F}, {0.19F, 0.11F}, {0.192F, 0}}, {{0.25F, 0.26F, 0.27F}, 0.7F});
  add_hoop(costume.in_hand[0], {{0, -0.22F, 0}, 0.005F}, {0.1F, 0.1F}, steel);
}

}  // namespace

const Design dolly_dewlap{.hide = cow_hide,
                          .coat = frock,
                          .legs = cow_hide,
                          .paws = {0.05F, 0.04F, 0.04F},
                          .iris = {0.05F, 0.2F, 0.5F},
                          .girth = 0.235F,
                          .eye = {{0.088F, 0.105F, 0.118F}, 0.045F},
                          .mouth = {0, -0.19F, 0.3F},
                          .stripped = bone::shin[1],
                          .dress = [](Costume& costume) {
                            sculpt_cow_head(costume);
                            dress_cow(costume);
                          }};

}  // namespace nightshift::figure::cast
