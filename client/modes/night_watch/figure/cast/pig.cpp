// Mr Buttons, the bellhop: pink and round, in a teal jacket and a pillbox hat.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 pig_hide{0.55F, 0.25F, 0.24F};
constexpr glm::vec3 flush{0.45F, 0.1F, 0.11F};
constexpr glm::vec3 livery{0.012F, 0.19F, 0.19F};
constexpr glm::vec3 trousers{0.025F, 0.03F, 0.035F};

void sculpt_pig_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.03F, 0}, {0.2F, 0.185F, 0.185F}}, pig_hide);
  head.add(paired({{0.135F, -0.065F, 0.07F}, {0.105F, 0.095F, 0.105F}}), pig_hide, 0.04F);
  head.dye(paired({{0.17F, -0.04F, 0.16F}, {0.045F, 0.045F, 0.05F}}), flush, 0.02F);
  head.add({{0, 0, 0.14F}, {0.08F, 0.065F, 0.05F}, {0, 0, 0.255F}, {0.088F, 0.066F, 0.022F}},
           pig_hide, 0.02F);
  head.dye({{0, 0, 0.29F}, {0.1F, 0.08F, 0.035F}}, flush);
  head.cut(paired({{0.034F, 0, 0.275F}, {0.019F, 0.03F, 0.04F}}), hollow, 0.01F);
  head.add(paired({{0.15F, 0.16F, 0},
                   {0.06F, 0.05F, 0.035F},
                   {0.26F, 0.23F, 0.04F},
                   {0.06F, 0.05F, 0.028F}}),
           pig_hide);
  head.add(paired({{0.27F, 0.23F, 0.05F},
                   {0.055F, 0.04F, 0.028F},
                   {0.32F, 0.11F, 0.11F},
                   {0.02F, 0.02F, 0.018F}}),
           flush, 0.02F);
  head.cut({{0, -0.135F, 0.13F}, {0.13F, 0.06F, 0.13F}}, hollow);
  head.cut(paired(rod({{0.08F, -0.12F, 0.17F}, 0.03F}, {{0.165F, -0.075F, 0.165F}, 0.012F})),
           hollow, 0.01F);
  costume.jaw.add({{0, -0.185F, 0.06F}, {0.16F, 0.06F, 0.145F}}, pig_hide);
  costume.jaw.cut({{0, -0.13F, 0.07F}, {0.125F, 0.04F, 0.125F}}, hollow);
  add_teeth(costume.on_head, {{0, -0.075F, 0.1F}, {0.12F, 0.095F}, 10, -0.042F, 0.03F});
  add_teeth(costume.on_jaw, {{0, -0.165F, 0.09F}, {0.11F, 0.095F}, 9, 0.036F, 0.03F});

  constexpr glm::vec3 crown{-0.04F, 0.185F, 0.01F};
  constexpr glm::vec3 lean{-0.3F, 1, 0.1F};
  add_turned(costume.on_head, crown, lean,
             {{0, 0.105F}, {0.13F, 0.105F}, {0.135F, 0.095F}, {0.137F, 0}}, {livery}, 12);
  for (const float height : {0.02F, 0.11F}) {
    add_turned(costume.on_head, crown, lean, {{height, 0.11F}, {height + 0.016F, 0.11F}}, brass,
               12);
  }
  // Someone has sewn a button over one eye.
  add_stud(costume.on_head, {{-0.088F, 0.095F, 0.18F}, 0.052F}, lacquer);
  for (const float slant : {-0.018F, 0.018F}) {
    add_cord(
        costume.on_head,
        {{{-0.106F, 0.095F - slant, 0.206F}, 0.004F}, {{-0.07F, 0.095F + slant, 0.206F}, 0.004F}},
        {ivory.colour}, 3);
  }
}

void dress_pig(Costume& costume) {
  Clay& body = costume.body;
  body.add({{0, 0.85F, 0.04F}, {0.34F, 0.26F, 0.3F}}, pig_hide, 0.06F);
  body.dye({{0, 1.16F, 0}, {0.9F, 0.29F, 0.9F}}, livery);
  body.dye({{0, 0.56F, 0}, {0.9F, 0.2F, 0.9F}}, trousers);
  for (const std::size_t side : both_sides) {
    for (const float y : {0.94F, 1.03F, 1.12F, 1.21F, 1.3F}) {
      add_stud(costume.on_body, {on_side(body.front(0.15F, y), side), 0.024F}, brass);
    }
  }
  add_cord(costume.tail,
           {{{0, 0.8F, -0.22F}, 0.02F},
            {{0.05F, 0.86F, -0.32F}, 0.018F},
            {{-0.02F, 0.92F, -0.35F}, 0.016F},
            {{-0.03F, 0.83F, -0.4F}, 0}},
           {pig_hide});
}

}  // namespace

const Design mr_buttons{.hide = pig_hide,
                        .coat = livery,
                        .legs = trousers,
                        .paws = {0.45F, 0.42F, 0.36F},
                        .iris = {0.12F, 0.25F, 0.35F},
                        .girth = 0.28F,
                        .eye = {{0.088F, 0.095F, 0.135F}, 0.036F},
                        .mouth = {0, -0.16F, 0.26F},
                        .stripped = bone::forearm[1],
                        .dress = [](Costume& costume) {
                          sculpt_pig_head(costume);
                          dress_pig(costume);
                        }};

}  // namespace nightshift::figure::cast
