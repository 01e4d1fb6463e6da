#include "client/modes/night_watch/figure/cast/design.hpp"

#include "client/figure/noise.hpp"

namespace nightshift::figure::cast {

Species species_of(std::uint32_t look) { return static_cast<Species>(look < cast_size ? look : 0); }

const Design& design_of(Species species) {
  static constexpr std::array<const Design*, cast_size> designs{
      &major_tusk, &dolly_dewlap, &professor_hoot, &snaps, &marmalade, &mr_buttons};
  return *designs.at(static_cast<std::size_t>(species));
}

biped::Build build_of(const Design& design) {
  const float shoulder = design.girth + 0.035F;
  return {
      .hips = {0, 0.76F, 0},
      .neck = {0, 1.46F, -0.02F},
      .jaw_hinge = head_middle + glm::vec3(0, -0.09F, 0.08F),
      .eye = head_middle + design.eye.at * glm::vec3(1, 1, -1),
      .arm = {{shoulder, 1.28F, 0}, {shoulder + 0.05F, 0.98F, 0.06F}, {shoulder + 0.06F, 0.68F, 0}},
      .leg = {{0.14F, 0.72F, 0}, {0.15F, 0.41F, -0.05F}, {0.15F, 0.1F, 0}}};
}

glm::vec3 heart_place(const Design& design) {
  return {0, heart_height, 0.035F - 0.8F * design.girth};
}

glm::vec3 keyhole_place(const Design& design) {
  return {0, heart_height - 0.158F, -0.8F * design.girth - 0.02F};
}

glm::vec3 cog_place(const Design& design, std::size_t side) {
  return heart_place(design) + glm::vec3(0.05F * outwards(side), 0.03F * outwards(side), 0.025F);
}

void add_teeth(FigureMesh& mesh, const Teeth& teeth) {
  for (int i = 0; i < teeth.count; ++i) {
    const float luck = chance(i, static_cast<std::uint32_t>(teeth.count));
    if (luck < 0.1F) continue;
    const float angle =
        1.35F * (static_cast<float>(2 * i + 1) / static_cast<float>(teeth.count) - 1);
    const glm::vec3 root = teeth.middle + glm::vec3(teeth.radii.x * std::sin(angle), 0,
                                                    teeth.radii.y * std::cos(angle));
    const float length = std::abs(teeth.length) * (0.8F + 0.35F * luck);
    const float radius = teeth.width / 2;
    add_turned(
        mesh, root, {0.25F * (luck - 0.5F), std::copysign(1.0F, teeth.length), 0},
        {{-0.01F, radius}, {0.9F * length, radius * std::max(teeth.bluntness, 0.25F)}, {length, 0}},
        {ivory.colour * (0.6F + 0.5F * luck), ivory.gloss}, 5);
  }
}

void add_whiskers(FigureMesh& mesh, glm::vec3 root, glm::vec3 sweep, float radius) {
  for (const std::size_t side : both_sides) {
    for (int i = -1; i <= 1; ++i) {
      const glm::vec3 fan(0, 0.05F * static_cast<float>(i), 0);
      const glm::vec3 kink(0, -0.05F * chance(i, static_cast<std::uint32_t>(side)), 0);
      add_cord(mesh,
               {{on_side(root + fan * 0.3F, side), radius},
                {on_side(root + (sweep + fan) * 0.6F, side), radius},
                {on_side(root + sweep + fan + kink, side), radius / 3}},
               {ivory.colour}, 3, 1);
    }
  }
}

}  // namespace nightshift::figure::cast
