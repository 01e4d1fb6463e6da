#include "client/figure/grinny/felt.hpp"

#include <glm/common.hpp>

#include "client/figure/noise.hpp"

namespace nightshift::figure::grinny {

glm::vec3 worn(glm::vec3 dye, glm::vec3 point) {
  constexpr glm::vec3 bleached{0.15F, 0.24F, 0.37F};
  constexpr glm::vec3 tide_mark{0.09F, 0.065F, 0.025F};
  const float damp = mottle(point * glm::vec3(8, 4.5F, 8) + 31.0F);
  const float mould = ease(0.25F, 0.7F, blotches(point * 47.0F)) * ease(-0.2F, 0.3F, damp);

  glm::vec3 felt = glm::mix(dye, bleached, 0.5F * ease(-0.1F, 0.6F, mottle(point * 5.5F)));
  felt = glm::mix(felt, tide_mark, 0.65F * ease(0.02F, 0.2F, damp));
  felt = glm::mix(felt, colour::grime, 0.8F * ease(0.18F, 0.5F, damp));
  felt = glm::mix(felt, colour::grime, 0.6F * mould);
  return felt * (1 + 0.16F * blotches(point * 90.0F));
}

float streaks(glm::vec3 point) {
  return ease(-0.35F, 0.45F, blotches(point * glm::vec3(46, 3.5F, 9)));
}

void paint_tear(FigureVertex& vertex, float distance) {
  const glm::vec3 wadding = colour::stuffing * (0.65F + 0.5F * blotches(vertex.position * 60.0F));
  vertex.colour = glm::mix(vertex.colour, wadding, ease(0, -0.01F, distance));
  vertex.colour *= glm::mix(0.12F, 1.0F, ease(0.002F, 0.02F, std::abs(distance)));
}

void add_stitch(FigureMesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 out,
                const TubeFinish& finish) {
  constexpr float radius = 0.0026F;
  const glm::vec3 crest = (from + to) / 2.0F + out * 0.01F;
  add_tube(mesh,
           {.knots = {{from, radius}, {crest, radius}, {to, radius}},
            .sides = 3,
            .broad = glm::cross(to - from, out)},
           [&](FigureVertex& vertex, float along) {
             finish(vertex, along);
             vertex.colour = colour::thread;
           });
}

}  // namespace nightshift::figure::grinny
