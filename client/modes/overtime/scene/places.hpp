// The hideouts and doors of a level, found by the ids that a view gives them.
#pragma once

#include <vector>

#include "shared/world/furnishings.hpp"
#include "shared/world/view.hpp"

namespace nightshift::scene {

struct Nook {
  Hideout hideout;
  std::optional<std::size_t> block;  // none for a ball pit
  glm::vec3 eye{0};                  // of one who hides there
};

class Places {
 public:
  Places() = default;
  explicit Places(const Level& level);

  // Each gives nothing for an id that is not of its kind.
  const Nook* nook(EntityId id) const;
  std::optional<std::size_t> door_block(EntityId id) const;

  // The id of the hideout whose front is nearest; none if the level has no hideout.
  EntityId nook_near(glm::vec3 feet) const;

 private:
  std::vector<Nook> nooks_;
  std::vector<std::size_t> doors_;
};

}  // namespace nightshift::scene
