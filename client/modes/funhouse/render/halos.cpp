#include "client/modes/funhouse/render/halos.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "client/render/paint/noise.hpp"
#include "shared/world/random.hpp"

namespace nightshift::render {
namespace {

using glm::vec3;
using glm::vec4;

constexpr int motes = 420;  // beyond one door

// The tone curve of shaders/light.glsl, without its toe.
vec3 on_screen(vec3 light) { return glm::sqrt(light / (light + 0.85F)); }

void add_halo(std::vector<SpriteVertex>& sprites, const Shot& shot, const PortalView& portal_view,
              vec3 at, float radius, vec3 light) {
  const vec3 seen = figure::carried(portal_view.image, at);
  const float distance = glm::distance(seen, shot.frame.eye);
  if (distance < 0.5F || !portal_view.shows(shot, glm::mat4(1), at, at)) return;
  const vec3 colour = on_screen(light * silvering(portal_view.bounces));
  const vec3 nearer = glm::mix(seen, shot.frame.eye, 0.2F / distance);
  add_sprite(sprites, nearer, radius, vec4(0.42F * colour, 0));
  add_sprite(sprites, nearer, std::max(0.24F * radius, 3 * pixel_width(shot, seen)),
             vec4(colour, 0));
}

}  // namespace

vec3 silvering(int bounces) {
  return glm::pow(vec3(0.46F, 0.58F, 0.68F), vec3(static_cast<float>(bounces)));
}

void add_halos(std::vector<SpriteVertex>& sprites, const Shot& shot, const MazeLighting& lighting,
               std::span<const PortalView> portal_views) {
  for (const PortalView& portal_view : portal_views) {
    for (const auto& [light, cell, reach] : lighting.sources()) {
      if (cell != portal_view.cell) continue;
      // Only a flash is bright enough to dazzle.
      const vec3 glare =
          light.hangs ? 2.0F * light.colour : glm::max(light.colour - 1.6F, 0.0F) * 3.0F;
      if (glare != vec3(0))
        add_halo(sprites, shot, portal_view, light.at, light.hangs ? 0.55F : 0.9F, glare);
    }
    for (const scene::MazeThing& thing : scene::maze_of(*shot.scene).things) {
      const vec3 at = figure::carried(thing.placement, {0, 0.28F, 0});
      if (thing.kind == scene::MazeThingKind::spare_bulb &&
          hex_grid::cell_at(at) == portal_view.cell)
        add_halo(sprites, shot, portal_view, at, 0.4F, 0.4F * thing.glow);
    }
  }
}

void add_dust(std::vector<SpriteVertex>& sprites, const Shot& shot, const MazeLighting& lighting,
              const PortalView& own) {
  const auto source = std::ranges::find_if(lighting.sources(), [&](const auto& other) {
    return other.light.hangs && other.cell == own.cell;
  });
  if (source == lighting.sources().end()) return;
  const scene::MazeLight& lamp = source->light;
  const float depth = lamp.reach - hex_grid::apothem;
  const float time = shot.frame.drift;
  for (const Wall& wall : own.walls) {
    if (wall.swing == 0) continue;
    Random random{4};
    for (int mote = 0; mote < motes; ++mote) {
      const vec3 seed{random.between(-1, 1), random.unit(), random.unit()};
      const float turn = time * (0.2F + 0.5F * seed.y) + 40 * seed.z;
      // Most motes are near the middle of the doorway, where even a narrow gap lights them.
      const vec3 at = figure::carried(
          wall.placement,
          {1.3F * seed.x * seed.x * seed.x + 0.07F * std::sin(turn),
           hex_grid::lamp_height * glm::fract(seed.y - 0.015F * time * (0.3F + seed.z)),
           -depth * seed.z});
      const float near = ramp(0.3F, 0.9F, glm::distance(at, shot.frame.eye));
      if (near == 0 || !source->reach.is_clear_to(at)) continue;
      const float glint = near * (0.3F + 0.2F * std::sin(turn * 5)) * ramp(1, 0.6F, seed.z);
      add_sprite(sprites, at, std::max(0.005F, 1.8F * pixel_width(shot, at)),
                 vec4(on_screen(lamp.colour) * glint, 0));
    }
  }
}

}  // namespace nightshift::render
