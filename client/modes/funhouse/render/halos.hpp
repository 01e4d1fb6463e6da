// Halos and lit dust in the air of the hall of mirrors.
#pragma once

#include "client/modes/funhouse/render/lighting.hpp"
#include "client/modes/funhouse/render/portals.hpp"
#include "client/render/passes/sprite.hpp"

namespace nightshift::render {

// The share of light that is left after `bounces` reflections.
glm::vec3 silvering(int bounces);

// Adds a halo round each bulb, each flash and the spare bulb, in every portal view that shows it.
void add_halos(std::vector<SpriteVertex>& sprites, const Shot& shot, const MazeLighting& lighting,
               std::span<const PortalView> portal_views);

// Adds dust motes in the wedge beyond each open door of the camera's cell.
void add_dust(std::vector<SpriteVertex>& sprites, const Shot& shot, const MazeLighting& lighting,
              const PortalView& own);

}  // namespace nightshift::render
