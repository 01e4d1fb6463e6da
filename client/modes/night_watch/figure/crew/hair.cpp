#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"
#include "shared/world/geometry.hpp"

namespace nightshift::figure::crew {
namespace {

// Clears the face up to a hairline, and the neck.
void bare_face(Clay& hair, glm::vec3 colour, float hairline, float width) {
  hair.cut({{0, hairline - 0.05F, 0.085F}, {width, 0.05F, 0.075F}, {0, -0.2F, 0.085F}}, colour,
           0.008F);
}

void add_cap(Clay& hair, glm::vec3 colour, float depth) {
  hair.add({{0, 0.036F, -0.012F}, glm::vec3(0.077F, 0.084F, 0.094F) + depth}, colour);
}

void add_curls(Clay& hair, glm::vec3 colour) {
  constexpr int curls = 26;
  constexpr float golden_angle = 2.39996F;
  hair.add({{0, 0.06F, -0.02F}, {0.1F, 0.092F, 0.1F}}, colour);
  for (int i = 0; i < curls; ++i) {
    const float rise = 1 - 1.35F * (static_cast<float>(i) + 0.5F) / curls;
    const glm::vec3 out = view_direction(golden_angle * static_cast<float>(i), std::asin(rise));
    hair.add(
        {glm::vec3(0, 0.06F, -0.02F) + out * glm::vec3(0.096F, 0.085F, 0.094F), glm::vec3(0.028F)},
        colour * (0.8F + 0.5F * chance(i, 300)), 0.006F);
  }
}

}  // namespace

glm::vec3 colour_of(HairColour hair) {
  static constexpr std::array<glm::vec3, 6> colours{{{0.008F, 0.008F, 0.011F},
                                                     {0.06F, 0.028F, 0.013F},
                                                     {0.56F, 0.39F, 0.09F},
                                                     {0.3F, 0.05F, 0.014F},
                                                     {0.16F, 0.17F, 0.19F},
                                                     {0.68F, 0.68F, 0.7F}}};
  return colours.at(static_cast<std::size_t>(hair));
}

Clay sculpt_hair(const Face& face) {
  const glm::vec3 colour = colour_of(face.hair_colour);
  Clay hair;
  switch (face.hair) {
    case Hair::bald:
      break;
    case Hair::cropped:
      add_cap(hair, colour, 0.006F);
      hair.add({{0, 0.105F, 0}, {0.066F, 0.022F, 0.076F}}, colour, 0.015F);
      bare_face(hair, colour, 0.078F, 0.085F);
      break;
    case Hair::parted:
      add_cap(hair, colour, 0.012F);
      bare_face(hair, colour, 0.082F, 0.08F);
      hair.add({{0.02F, 0.115F, 0.045F},
                {0.03F, 0.026F, 0.045F},
                {-0.062F, 0.078F, 0.05F},
                {0.03F, 0.028F, 0.036F}},
               colour, 0.012F);
      hair.cut(rod({{0.046F, 0.1F, 0.085F}, 0.009F}, {{0.044F, 0.135F, -0.02F}, 0.009F}),
               colour_of(face.skin), 0.005F);
      break;
    case Hair::curly:
      add_curls(hair, colour);
      bare_face(hair, colour, 0.072F, 0.078F);
      break;
    case Hair::bob:
      add_cap(hair, colour, 0.016F);
      hair.add({{0, 0.02F, -0.012F},
                {0.095F, 0.04F, 0.1F},
                {0, -0.065F, -0.012F},
                {0.112F, 0.022F, 0.098F}},
               colour, 0.015F);
      hair.cut({{0, 0.032F, 0.075F}, {0.071F, 0.014F, 0.09F}, {0, -0.2F, 0.075F}}, colour, 0.008F);
      break;
    case Hair::flowing:
      add_cap(hair, colour, 0.012F);
      hair.add(
          {{0, 0.02F, -0.04F}, {0.09F, 0.05F, 0.07F}, {0, -0.17F, -0.07F}, {0.1F, 0.04F, 0.035F}},
          colour);
      hair.cut({{0, 0.01F, 0.085F}, {0.066F, 0.082F, 0.085F}, {0, -0.2F, 0.06F}}, colour, 0.008F);
      hair.add(paired({{0.08F, 0.02F, 0.01F},
                       {0.018F, 0.04F, 0.04F},
                       {0.108F, -0.2F, 0.065F},
                       {0.026F, 0.05F, 0.022F}}),
               colour, 0.015F);
      break;
    case Hair::bun:
      add_cap(hair, colour, 0.007F);
      hair.add({{0, 0.152F, -0.025F}, {0.046F, 0.04F, 0.046F}}, colour, 0.008F);
      bare_face(hair, colour, 0.084F, 0.078F);
      break;
    case Hair::receding:
      hair.add({{0, 0.028F, -0.03F}, {0.092F, 0.046F, 0.086F}}, colour);
      hair.add(paired({{0.078F, 0.045F, 0.005F}, {0.02F, 0.028F, 0.04F}}), colour, 0.012F);
      bare_face(hair, colour, 0.14F, 0.068F);
      break;
  }
  return hair;
}

Clay sculpt_beard(const Face& face, const Clay& skull) {
  const glm::vec3 colour = colour_of(face.hair_colour);
  Clay beard;
  if (face.beard == Beard::full) {
    beard.add({{0, -0.092F, 0.04F}, {0.064F, 0.052F, 0.06F}}, colour);
    const float cheek = face.jaw == Jaw::round || face.jaw == Jaw::square ? 0.064F : 0.052F;
    beard.add(
        paired(rod({{0.071F, -0.015F, 0.01F}, 0.011F}, {{cheek - 0.006F, -0.08F, 0.03F}, 0.028F})),
        colour, 0.015F);
    beard.cut({{0, -0.06F, 0.1F}, {0.027F, 0.015F, 0.04F}}, colour, 0.005F);
  } else if (face.beard == Beard::goatee) {
    beard.add({skull.front(0, -0.09F),
               {0.023F, 0.016F, 0.012F},
               {0, -0.13F, 0.082F},
               {0.009F, 0.012F, 0.009F}},
              colour);
  }
  if (face.beard != Beard::none) {
    const float thick = face.beard == Beard::moustache ? 0.0095F : 0.0065F;
    const float span = face.beard == Beard::moustache ? 0.038F : 0.027F;
    beard.add(paired(rod({skull.front(0.008F, -0.048F), thick},
                         {skull.front(span, -0.058F), 0.7F * thick})),
              colour, 0.004F);
  }
  return beard;
}

}  // namespace nightshift::figure::crew
