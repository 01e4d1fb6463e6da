// Professor Hoot: great staring eyes under a mortarboard, and a purple gown like folded wings.
#include "client/modes/night_watch/figure/cast/design.hpp"

namespace nightshift::figure::cast {
namespace {

constexpr glm::vec3 plumage{0.14F, 0.07F, 0.025F};
constexpr glm::vec3 down{0.44F, 0.37F, 0.25F};
constexpr glm::vec3 gown{0.13F, 0.03F, 0.24F};
constexpr glm::vec3 horn{0.5F, 0.27F, 0.03F};

void sculpt_owl_head(Costume& costume) {
  Clay& head = costume.head;
  head.add({{0, 0.02F, -0.01F}, {0.27F, 0.205F, 0.2F}}, plumage);
  head.add(paired({{0.115F, 0.03F, 0.125F}, {0.135F, 0.14F, 0.065F}}), down, 0.02F);
  head.add(paired({{0.02F, 0.11F, 0.19F},
                   {0.022F, 0.022F, 0.022F},
                   {0.22F, 0.185F, 0.11F},
                   {0.04F, 0.035F, 0.03F}}),
           plumage * 0.4F, 0.015F);
  head.add(paired(rod({{0.22F, 0.18F, 0.09F}, 0.045F}, {{0.35F, 0.27F, 0.05F}, 0.016F})), plumage);
  head.cut({{0, -0.15F, 0.15F}, {0.09F, 0.055F, 0.12F}}, hollow);
  costume.jaw.add(
      {{0, -0.17F, 0.08F}, {0.09F, 0.035F, 0.07F}, {0, -0.17F, 0.21F}, {0.025F, 0.02F, 0.03F}},
      horn);
  add_teeth(costume.on_jaw, {{0, -0.15F, 0.12F}, {0.06F, 0.08F}, 6, 0.028F, 0.022F});

  FigureMesh& trim = costume.on_head;
  add_cord(trim, {{{0, 0, 0.14F}, 0.05F}, {{0, -0.035F, 0.235F}, 0.042F}, {{0, -0.15F, 0.27F}, 0}},
           {horn, 0.6F}, 7, 3);
  for (const std::size_t side : both_sides) {
    add_hoop(trim, {on_side({0.115F, 0.03F, 0.215F}, side), 0.007F}, {0.098F, 0.098F}, brass);
  }
  constexpr glm::vec3 crown{0, 0.19F, 0};
  constexpr glm::vec3 lean{-0.1F, 1, 0.22F};
  constexpr Stuff cloth{{0.025F, 0.022F, 0.035F}};
  add_turned(trim, crown, lean, {{-0.02F, 0.165F}, {0.11F, 0.15F}}, cloth);
  add_turned(trim, crown, lean, {{0.1F, 0}, {0.102F, 0.35F}, {0.122F, 0.35F}, {0.124F, 0}}, cloth,
             4);
  add_cord(trim,
           {{{0, 0.325F, 0.03F}, 0.006F},
            {{-0.22F, 0.265F, 0.17F}, 0.006F},
            {{-0.27F, 0.14F, 0.19F}, 0.008F},
            {{-0.27F, 0.03F, 0.19F}, 0.026F}},
           {brass.colour});
}

void dress_owl(Costume& costume) {
  Clay& body = costume.body;
  body.add({{0, 0.85F, 0}, {0.32F, 0.33F, 0.27F}}, gown, 0.08F);
  body.add(paired({{0.22F, 1.25F, -0.08F},
                   {0.13F, 0.1F, 0.12F},
                   {0.36F, 0.5F, -0.14F},
                   {0.17F, 0.1F, 0.07F}}),
           gown);
  body.dye({{0, 0.92F, 0.25F}, {0.19F, 0.44F, 0.22F}}, down);
  for (int i = 0; i < 10; ++i) {
    const int row = i / 3;
    const float x = 0.1F * static_cast<float>(i % 3 - 1) * (i == 9 ? 0.0F : 1.0F);
    const float y = 0.9F - 0.085F * static_cast<float>(row);
    add_cord(costume.on_body,
             {{body.front(x - 0.035F, y), 0.004F},
              {body.front(x, y - 0.04F), 0.011F},
              {body.front(x + 0.035F, y), 0.004F}},
             {plumage}, 3, 1);
  }
  for (const std::size_t side : both_sides) {
    for (const float x : {0.28F, 0.37F, 0.46F}) {
      add_turned(costume.on_body, on_side({x, 0.52F, -0.13F}, side),
                 on_side({x - 0.25F, -1, 0}, side), {{0, 0.055F}, {0.14F, 0.045F}, {0.3F, 0}},
                 {plumage}, 4);
    }
  }
  add_turned(costume.in_hand[1], {0, -0.1F, 0}, {0, -1, 0.6F}, {{-0.05F, 0.01F}, {0.55F, 0.006F}},
             {horn, 0.4F}, 4);
}

}  // namespace

const Design professor_hoot{.hide = plumage,
                            .coat = gown,
                            .legs = plumage,
                            .paws = horn,
                            .iris = {0.6F, 0.33F, 0.02F},
                            .girth = 0.27F,
                            .eye = {{0.115F, 0.03F, 0.135F}, 0.07F},
                            .mouth = {0, -0.17F, 0.26F},
                            .stripped = bone::shin[0],
                            .dress = [](Costume& costume) {
                              sculpt_owl_head(costume);
                              dress_owl(costume);
                            }};

}  // namespace nightshift::figure::cast
