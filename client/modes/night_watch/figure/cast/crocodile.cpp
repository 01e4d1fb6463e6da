// Snaps, the drummer: long green jaws, a heavy tail, and a drum at the waist.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 crocodile_hide{0.05F, 0.21F, 0.045F};
constexpr glm::vec3 ridge{0.02F, 0.075F, 0.025F};
constexpr glm::vec3 belly{0.42F, 0.38F, 0.1F};
constexpr glm::vec3 gums{0.1F, 0.012F, 0.015F};
constexpr glm::vec3 shell{0.35F, 0.03F, 0.03F};

void sculpt_crocodile_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.03F, -0.03F}, {0.2F, 0.15F, 0.18F}}, crocodile_hide);
  head.add({{0, 0, 0.1F}, {0.16F, 0.07F, 0.1F}, {0, -0.015F, 0.42F}, {0.105F, 0.045F, 0.08F}},
           crocodile_hide, 0.05F);
  head.add(paired({{0.095F, 0.165F, 0.04F}, {0.078F, 0.085F, 0.08F}}), crocodile_hide, 0.04F);
  head.add(paired({{0.045F, 0.035F, 0.43F}, {0.036F, 0.032F, 0.04F}}), crocodile_hide, 0.02F);
  head.cut(paired({{0.045F, 0.045F, 0.46F}, {0.017F, 0.017F, 0.025F}}), hollow, 0.01F);
  for (const float z : {0.18F, 0.26F, 0.34F}) {
    head.add(paired({{0.04F, 0.085F - 0.15F * z, z}, {0.022F, 0.02F, 0.028F}}), ridge, 0.012F);
  }
  head.cut({{0, -0.13F, 0.05F}, {0.15F, 0.07F, 0.1F}, {0, -0.085F, 0.42F}, {0.085F, 0.04F, 0.06F}},
           gums);
  costume.jaw.add(
      {{0, -0.15F, 0}, {0.18F, 0.065F, 0.14F}, {0, -0.16F, 0.39F}, {0.095F, 0.035F, 0.08F}}, belly);
  costume.jaw.cut(
      {{0, -0.09F, 0.05F}, {0.14F, 0.04F, 0.1F}, {0, -0.12F, 0.38F}, {0.07F, 0.025F, 0.06F}}, gums);
  add_teeth(costume.on_head, {{0, -0.04F, 0.36F}, {0.1F, 0.12F}, 8, -0.075F, 0.032F, 0});
  add_teeth(costume.on_jaw, {{0, -0.145F, 0.33F}, {0.09F, 0.12F}, 7, 0.06F, 0.028F, 0});
  for (const std::size_t side : both_sides) {
    for (const float z : {0.12F, 0.19F, 0.26F, 0.33F}) {
      add_turned(costume.on_head, on_side({0.165F - 0.18F * z, -0.03F, z}, side), {0, -1, 0},
                 {{0, 0.018F}, {0.085F, 0}}, ivory, 5);
    }
  }
  for (const float back : {0.0F, 0.09F, 0.17F}) {
    add_turned(costume.on_head, {0, 0.16F - 0.5F * back, -0.03F - back}, {0, 1, -4 * back - 0.1F},
               {{0, 0.05F}, {0.2F, 0}}, {shell}, 4);
  }
}

void dress_crocodile(Costume& costume) {
  Clay& body = costume.body;
  body.dye({{0, 1.0F, 0.22F}, {0.17F, 0.42F, 0.2F}}, belly);
  for (const float y : {0.85F, 1.0F, 1.15F, 1.3F}) {
    add_turned(costume.on_body, {0, y, -0.17F}, {0, 0.3F, -1}, {{0, 0.06F}, {0.16F, 0}}, {ridge},
               4);
  }
  add_cord(costume.tail,
           {{{0, 0.8F, -0.05F}, 0.16F},
            {{0, 0.5F, -0.3F}, 0.13F},
            {{0.15F, 0.15F, -0.45F}, 0.09F},
            {{0.5F, 0.07F, -0.4F}, 0.055F},
            {{0.72F, 0.16F, -0.25F}, 0}},
           {crocodile_hide}, 8);

  constexpr glm::vec3 drum{0, 0.66F, 0.31F};
  constexpr glm::vec3 tilt{0, 1, 0.3F};
  add_turned(costume.on_body, drum, tilt,
             {{0, 0}, {0.002F, 0.17F}, {0.02F, 0.175F}, {0.18F, 0.175F}}, {shell, 0.6F}, 12);
  add_turned(costume.on_body, drum, tilt, {{0.185F, 0.18F}, {0.19F, 0.165F}, {0.191F, 0}},
             {ivory.colour}, 12);
  for (const float height : {0.0F, 0.165F}) {
    add_turned(costume.on_body, drum, tilt, {{height, 0.185F}, {height + 0.025F, 0.185F}}, brass,
               12);
  }
  for (FigureMesh& hand : costume.in_hand) {
    add_turned(hand, {0, -0.1F, 0.02F}, {0, -1, -0.2F},
               {{-0.03F, 0.011F}, {0.22F, 0.008F}, {0.24F, 0.02F}, {0.27F, 0}}, ivory, 5);
  }
}

}  // namespace

const Design snaps{.hide = crocodile_hide,
                   .coat = crocodile_hide,
                   .legs = crocodile_hide,
                   .paws = ridge * 1.8F,
                   .iris = {0.5F, 0.45F, 0.03F},
                   .girth = 0.255F,
                   .eye = {{0.095F, 0.175F, 0.078F}, 0.046F},
                   .mouth = {0, -0.18F, 0.4F},
                   .stripped = bone::upper_arm[1],
                   .dress = [](Costume& costume) {
                     sculpt_crocodile_head(costume);
                     dress_crocodile(costume);
                   }};

}  // namespace nightshift::figure::cast
