// Marmalade, the fiddler: thin and orange, with tall ears and half of the face torn away.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 fur{0.55F, 0.18F, 0.02F};
constexpr glm::vec3 stripe{0.17F, 0.04F, 0.008F};
constexpr glm::vec3 cream{0.5F, 0.44F, 0.32F};
constexpr glm::vec3 pink{0.42F, 0.14F, 0.14F};
constexpr Stuff varnish{{0.05F, 0.013F, 0.005F}, 0.7F};

void sculpt_cat_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.04F, 0}, {0.205F, 0.17F, 0.17F}}, fur);
  head.add(paired(rod({{0.12F, -0.03F, 0.04F}, 0.085F}, {{0.27F, -0.07F, 0.01F}, 0.018F})), fur,
           0.04F);
  head.add(
      paired(
          {{0.125F, 0.16F, 0}, {0.085F, 0.07F, 0.045F}, {0.2F, 0.38F, 0}, {0.016F, 0.02F, 0.018F}}),
      fur);
  head.dye(paired({{0.14F, 0.2F, 0.04F},
                   {0.04F, 0.04F, 0.03F},
                   {0.185F, 0.32F, 0.02F},
                   {0.01F, 0.01F, 0.02F}}),
           pink);
  head.cut({{-0.22F, 0.31F, 0}, {0.045F, 0.035F, 0.08F}}, stripe);
  head.dye({{0, 0.19F, 0.1F}, {0.016F, 0.07F, 0.12F}}, stripe);
  head.dye(paired({{0.055F, 0.2F, 0.1F}, {0.013F, 0.05F, 0.12F}}), stripe);
  head.dye(paired({{0.22F, -0.02F, 0.05F}, {0.07F, 0.014F, 0.12F}}), stripe);
  head.add(paired({{0.048F, -0.05F, 0.15F}, {0.066F, 0.045F, 0.055F}}), cream, 0.02F);
  head.add({{0, -0.008F, 0.195F}, {0.028F, 0.018F, 0.02F}}, pink, 0.01F);
  head.cut({{0.115F, 0.055F, 0.16F}, {0.088F, 0.105F, 0.075F}}, steel.colour * 0.25F);
  head.cut({{0, -0.135F, 0.1F}, {0.15F, 0.055F, 0.13F}}, hollow);
  costume.jaw.add({{0, -0.155F, 0.06F}, {0.135F, 0.045F, 0.125F}}, cream);
  costume.jaw.cut({{0, -0.115F, 0.06F}, {0.115F, 0.028F, 0.11F}}, hollow);
  add_teeth(costume.on_head, {{0, -0.08F, 0.08F}, {0.125F, 0.105F}, 11, -0.04F, 0.022F, 0.3F});
  add_teeth(costume.on_jaw, {{0, -0.14F, 0.07F}, {0.11F, 0.1F}, 9, 0.03F, 0.02F, 0.3F});
  add_whiskers(costume.on_head, {0.08F, -0.045F, 0.185F}, {0.26F, 0.01F, 0}, 0.0035F);
  add_hoop(costume.on_head, {{0.088F, 0.065F, 0.125F}, 0.007F}, {0.06F, 0.06F}, steel);
}

void add_fiddle(FigureMesh& mesh) {
  constexpr glm::vec3 chin{0.1F, 1.39F, 0.12F};
  constexpr glm::vec3 along{0.78F, -0.2F, 0.6F};
  const auto at = [&](float out, float radius) { return Knot{chin + along * out, radius}; };
  add_tube(mesh,
           {.knots = {at(0, 0), at(0.03F, 0.075F), at(0.1F, 0.09F), at(0.16F, 0.05F),
                      at(0.22F, 0.075F), at(0.28F, 0.05F), at(0.3F, 0)},
            .sides = 8,
            .broad = {0.3F, 0.8F, -0.5F},
            .flatness = 0.35F},
           plain({.colour = varnish.colour, .gloss = varnish.gloss}));
  const glm::vec3 proud{0, 0.018F, 0.03F};
  add_cord(mesh, {{at(0.04F, 0).at + proud, 0.008F}, {at(0.46F, 0).at + proud / 2.0F, 0.005F}},
           ivory, 4);
  add_cord(mesh, {at(0.25F, 0.016F), at(0.46F, 0.013F), at(0.48F, 0.028F), at(0.52F, 0)}, lacquer,
           5, 1);
}

void dress_cat(Costume& costume) {
  Clay& body = costume.body;
  for (const float y : {0.74F, 0.86F, 0.98F, 1.1F, 1.22F})
    body.dye({{0, y, -0.03F}, {0.5F, 0.026F, 0.5F}}, stripe);
  body.dye({{0, 1.0F, 0.17F}, {0.11F, 0.36F, 0.12F}}, cream);
  for (const std::size_t side : both_sides) {
    add_turned(costume.on_body, {0, 1.34F, 0.135F}, on_side({1, 0.1F, 0}, side),
               {{0, 0.012F}, {0.09F, 0.045F}, {0.095F, 0}}, {{0.02F, 0.2F, 0.08F}}, 5);
  }
  add_fiddle(costume.on_body);
  add_cord(costume.tail,
           {{{0, 0.76F, -0.1F}, 0.04F},
            {{-0.15F, 0.62F, -0.35F}, 0.04F},
            {{-0.42F, 0.85F, -0.35F}, 0.042F},
            {{-0.42F, 1.25F, -0.3F}, 0.045F},
            {{-0.56F, 1.4F, -0.3F}, 0.035F},
            {{-0.64F, 1.3F, -0.3F}, 0}},
           {fur}, 6, 3);
  add_turned(costume.in_hand[1], {0, -0.1F, 0}, {0.5F, -0.5F, 1},
             {{-0.06F, 0.008F}, {0.55F, 0.006F}}, {ivory.colour}, 4);
}

}  // namespace

const Design marmalade{.hide = fur,
                       .coat = fur,
                       .legs = fur,
                       .paws = cream,
                       .iris = {0.15F, 0.5F, 0.06F},
                       .girth = 0.19F,
                       .eye = {{0.088F, 0.065F, 0.118F}, 0.047F},
                       .mouth = {0, -0.15F, 0.24F},
                       .stripped = bone::thigh[0],
                       .dress = [](Costume& costume) {
                         sculpt_cat_head(costume);
                         dress_cat(costume);
                       }};

}  // namespace nightshift::figure::cast
