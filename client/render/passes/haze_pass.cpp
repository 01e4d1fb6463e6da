#include "client/render/passes/haze_pass.hpp"

#include <algorithm>

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr std::size_t max_halos = 6;  // as in shaders/haze.frag

struct Halo {
  vec3 at{0};
  float radius = 1;
  vec3 colour{0};
};

// The halos that matter most to the picture come first.
std::vector<Halo> list_halos(const Shot& shot, std::span<const Glimmer> glimmers) {
  std::vector<Halo> halos;
  if (shot.frame.beacon.w > 0) {
    halos.push_back({shot.frame.beacon, 1.2F, vec3(shot.frame.beacon_light) * 0.006F});
  }
  for (const LitLamp& lamp : shot.lamps) {
    halos.push_back(lamp.bare ? Halo{lamp.at, 0.45F, lamp.colour * 0.02F}
                              : Halo{lamp.at - vec3(0, 0.25F, 0), 0.8F, lamp.colour * 0.013F});
  }
  for (const Glimmer& glimmer : glimmers) {
    halos.push_back({glimmer.at, 0.45F, glimmer.colour * 0.008F});
  }
  std::erase_if(halos, [&](const Halo& halo) {
    const float reach = 6 * halo.radius;
    return !shot.view.touches(halo.at - reach, halo.at + reach) || !is_in_sight(shot, halo.at, 0);
  });
  std::ranges::stable_sort(halos, std::greater{}, [&](const Halo& halo) {
    return glm::length(halo.colour) / (1 + glm::distance(halo.at, shot.frame.eye));
  });
  halos.resize(max_halos);
  return halos;
}

}  // namespace

void HazePass::draw(const Shot& shot, std::span<const Glimmer> glimmers) const {
  std::vector<vec4> spheres;
  std::vector<vec4> colours;
  for (const Halo& halo : list_halos(shot, glimmers)) {
    spheres.emplace_back(halo.at - shot.frame.eye, halo.radius * halo.radius);
    colours.emplace_back(halo.colour, 0);
  }
  const Program& program = shot.beam_count > 1 ? many_beams_ : one_beam_;
  program.use();
  program.set("halo_spheres", spheres);
  program.set("halo_colours", colours);
  screen_.draw();
}

}  // namespace nightshift::render
