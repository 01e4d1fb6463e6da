// Major Tusk, the bandleader: a scarlet coat, a plumed shako, and one tusk snapped short.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 walrus_hide{0.15F, 0.115F, 0.115F};
constexpr glm::vec3 walrus_muzzle{0.34F, 0.27F, 0.2F};
constexpr glm::vec3 scarlet{0.4F, 0.018F, 0.014F};
constexpr glm::vec3 white{0.45F, 0.42F, 0.35F};
constexpr glm::vec3 navy{0.02F, 0.025F, 0.07F};

void sculpt_walrus_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.05F, 0}, {0.19F, 0.18F, 0.19F}}, walrus_hide);
  head.add({{0, -0.08F, -0.04F}, {0.255F, 0.14F, 0.18F}}, walrus_hide, 0.07F);
  head.add(paired({{0.082F, -0.055F, 0.17F}, {0.105F, 0.08F, 0.09F}}), walrus_muzzle);
  head.add({{0, 0.012F, 0.235F}, {0.05F, 0.028F, 0.03F}}, lacquer.colour, 0.015F);
  head.add(paired(rod({{0.04F, 0.13F, 0.15F}, 0.017F}, {{0.15F, 0.125F, 0.115F}, 0.02F})), white,
           0.015F);
  head.cut({{0, -0.19F, 0.12F}, {0.15F, 0.075F, 0.15F}}, hollow);
  costume.jaw.add({{0, -0.2F, 0.08F}, {0.15F, 0.055F, 0.14F}}, walrus_hide);
  costume.jaw.cut({{0, -0.15F, 0.08F}, {0.12F, 0.035F, 0.12F}}, hollow);
  add_teeth(costume.on_jaw, {{0, -0.18F, 0.09F}, {0.09F, 0.11F}, 7, 0.035F, 0.028F});

  FigureMesh& trim = costume.on_head;
  add_cord(trim,
           {{{-0.09F, -0.09F, 0.2F}, 0.034F},
            {{-0.115F, -0.27F, 0.27F}, 0.028F},
            {{-0.125F, -0.5F, 0.27F}, 0}},
           ivory, 7, 3);
  add_cord(trim,
           {{{0.09F, -0.09F, 0.2F}, 0.034F},
            {{0.112F, -0.27F, 0.265F}, 0.028F},
            {{0.125F, -0.3F, 0.26F}, 0}},
           ivory, 7, 3);
  add_whiskers(trim, {0.11F, -0.05F, 0.24F}, {0.17F, -0.09F, 0.02F}, 0.005F);
  constexpr glm::vec3 brim{0, 0.175F, 0};
  constexpr glm::vec3 lean{0.12F, 1, -0.05F};
  add_turned(trim, brim, lean,
             {{0, 0.135F}, {0.1F, 0.137F}, {0.22F, 0.155F}, {0.23F, 0.14F}, {0.235F, 0}}, {white},
             12);
  add_turned(trim, brim, lean, {{0, 0.145F}, {0.05F, 0.145F}, {0.052F, 0.13F}}, {scarlet}, 12);
  add_turned(trim, {0, 0.172F, 0.07F}, {0, 1, 0.25F}, {{0, 0}, {0.004F, 0.135F}, {0.02F, 0}},
             lacquer);
  add_stud(trim, {{0.015F, 0.3F, 0.135F}, 0.04F}, brass);
  add_cord(trim,
           {{{0.02F, 0.36F, 0.13F}, 0.01F},
            {{0.04F, 0.47F, 0.13F}, 0.04F},
            {{0.12F, 0.52F, 0.13F}, 0.03F},
            {{0.2F, 0.46F, 0.13F}, 0}},
           {scarlet}, 6);
}

void dress_walrus(Costume& costume) {
  Clay& body = costume.body;
  body.add({{0, 0.88F, 0.04F}, {0.37F, 0.26F, 0.3F}}, scarlet, 0.06F);
  body.dye({{0, 0.58F, 0}, {0.8F, 0.16F, 0.8F}}, navy);
  body.dye({{0, 0.78F, 0}, {0.9F, 0.045F, 0.9F}}, white);
  add_stud(costume.on_body, {body.front(0, 0.78F), 0.05F}, brass);
  for (const std::size_t side : both_sides) {
    for (const float height : {0.9F, 1.0F, 1.1F, 1.2F}) {
      const auto knot = [&](float x) { return Knot{on_side(body.front(x, height), side), 0.011F}; };
      add_cord(costume.on_body, {knot(0.125F), knot(0.18F), knot(0.24F)}, brass, 4, 1);
    }
    add_turned(costume.on_body, on_side({0.35F, 1.3F, 0}, side), on_side({0.25F, 1, 0}, side),
               {{0, 0.125F}, {0.07F, 0.115F}, {0.1F, 0.08F}, {0.105F, 0}}, {brass.colour, 0.3F});
  }
  add_turned(costume.in_hand[1], {0, -0.1F, 0}, {0, -0.5F, 1},
             {{-0.1F, 0.012F}, {0.42F, 0.01F}, {0.44F, 0.032F}, {0.48F, 0.032F}, {0.5F, 0}}, brass,
             6);
}

}  // namespace

const Design major_tusk{.hide = walrus_hide,
                        .coat = scarlet,
                        .legs = navy,
                        .paws = white,
                        .iris = {0.2F, 0.08F, 0.02F},
                        .girth = 0.32F,
                        .eye = {{0.085F, 0.078F, 0.14F}, 0.036F},
                        .mouth = {0, -0.17F, 0.25F},
                        .stripped = bone::forearm[0],
                        .dress = [](Costume& costume) {
                          sculpt_walrus_head(costume);
                          dress_walrus(costume);
                        }};

}  // namespace nightshift::figure::cast
