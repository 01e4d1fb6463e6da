// Decides whose names are shown over their heads, and where in the picture.
#pragma once

#include <map>
#include <vector>

#include "client/scene/scene.hpp"
#include "shared/world/solids.hpp"

namespace nightshift::scene {

struct NameTag {
  EntityId player = EntityId::none;
  glm::vec2 at{0};     // right and down from the middle of the picture, in picture widths
  float strength = 1;  // from 0 to 1
};

// A name is shown while its player is near, lit and in line of sight, so that it gives away no more
// than a face would. The overhead camera shows every name.
class NameTags {
 public:
  explicit NameTags(const Briefing& briefing);

  // Once a frame. Names fade in and out, and so do not flicker with a beam.
  std::vector<NameTag> update(double dt, const Scene& scene);

 private:
  bool can_be_made_out(const Entity& player, const Scene& scene) const;

  Solids solids_;
  float height_;
  std::map<EntityId, float> strengths_;
};

}  // namespace nightshift::scene
