// What each of the crew wears over their overalls, and the state that it is in. It follows from
// the face, so a stand-in is dressed like the person that it copies.
#include "client/figure/noise.hpp"
#include "client/modes/night_watch/figure/crew/parts.hpp"

namespace nightshift::figure::crew {
namespace {

enum class Outerwear : std::uint8_t { braces, safety_vest, apron, cardigan, tie, count };

float whim(const Face& face, std::uint32_t stream) { return chance(packed(face), 370 + stream); }

// An upright stripe on the front of the trunk.
Lump stripe(float x, float half_width, float low, float high) {
  return {
      {x, low, 0.09F}, {half_width, 0.012F, 0.12F}, {x, high, 0.06F}, {half_width, 0.012F, 0.12F}};
}

}  // namespace

void add_outerwear(Clay& trunk, const Face& face) {
  constexpr std::array<glm::vec3, 4> wools{
      {{0.1F, 0.06F, 0.03F}, {0.03F, 0.035F, 0.05F}, {0.2F, 0.16F, 0.09F}, {0.09F, 0.02F, 0.02F}}};
  const glm::vec3 wool = wools.at(static_cast<std::size_t>(whim(face, 1) * wools.size()));
  const auto add_fronts = [&](glm::vec3 colour) {
    trunk.add(paired({{0.1F, 1.31F, 0.005F},
                      {0.072F, 0.1F, 0.112F},
                      {0.095F, 1.03F, 0.005F},
                      {0.076F, 0.06F, 0.112F}}),
              colour, 0.006F);
  };
  switch (static_cast<Outerwear>(whim(face, 0) * static_cast<float>(Outerwear::count))) {
    case Outerwear::safety_vest:
      add_fronts({0.5F, 0.42F, 0.02F});
      for (const float y : {1.1F, 1.2F})
        trunk.dye(
            paired({{0.045F, y, 0}, {0.012F, 0.016F, 0.2F}, {0.2F, y, 0}, {0.012F, 0.016F, 0.2F}}),
            glm::vec3(0.4F), 0.004F);
      break;
    case Outerwear::apron:
      trunk.dye(stripe(0, 0.1F, 0.85F, 1.29F), {0.3F, 0.25F, 0.16F}, 0.004F);
      trunk.dye(paired(stripe(0.085F, 0.012F, 1.28F, 1.44F)), {0.12F, 0.09F, 0.05F}, 0.004F);
      break;
    case Outerwear::cardigan:
      add_fronts(wool);
      break;
    case Outerwear::tie:
      trunk.dye(stripe(0, 0.05F, 1.2F, 1.35F), {0.42F, 0.4F, 0.32F}, 0.004F);
      trunk.add({{0, 1.345F, 0.088F},
                 {0.014F, 0.016F, 0.014F},
                 {0.008F, 1.12F, 0.106F},
                 {0.026F, 0.02F, 0.012F}},
                wool, 0.004F);
      break;
    default:
      trunk.dye(paired(stripe(0.09F, 0.017F, 1, 1.44F)), wool, 0.004F);
  }
}

void wear_out(FigureVertex& vertex, const Face& face) {
  const glm::vec3 place = vertex.position + 9 * whim(face, 2);
  const glm::vec3 splash =
      whim(face, 3) < 0.5F ? glm::vec3(0.4F, 0.38F, 0.32F) : glm::vec3(0.012F, 0.01F, 0.008F);
  // Washed pale, grimy in patches, and splashed with paint or oil.
  vertex.colour = glm::mix(vertex.colour,
                           glm::vec3(glm::dot(vertex.colour, glm::vec3(0.36F, 0.4F, 0.2F))), 0.4F);
  vertex.colour *= 1 - 0.6F * ease(-0.1F, 0.6F, mottle(place * 7.0F));
  vertex.colour = glm::mix(
      vertex.colour, splash,
      0.8F * ease(0.55F, 0.7F, blotches(place * 26.0F)) * ease(1.35F, 1.1F, vertex.position.y));
}

}  // namespace nightshift::figure::crew
