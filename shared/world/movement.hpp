// Moves bodies through a level. The server's rules and the client's prediction both use this.
#pragma once

#include <span>

#include "shared/world/solids.hpp"

namespace nightshift::inline world {

// Another body, to be walked round.
struct Bystander {
  glm::vec3 position{0};
  float radius = 0;
};

struct Surroundings {
  const Solids& solids;
  const DoorSet& open_doors;
  std::span<const Bystander> bystanders;
};

// Brings any input into range: NaN and infinity become 0.
Input sanitised(Input input);

// Moves a body for one tick at the wanted `velocity`. The body slides along obstacles, steps up,
// and falls. It never moves farther than the velocity asks, and never into a solid.
void move_body(Body& body, glm::vec2 velocity, const Physique& physique,
               const Surroundings& around);

// Moves a player for one tick. `input` must be sanitised.
void move_player(Body& body, const Input& input, const Physique& physique,
                 const Surroundings& around);

}  // namespace nightshift::inline world
