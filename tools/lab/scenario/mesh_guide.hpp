// The guide for a plain hunt, which follows the navigation mesh.
#pragma once

#include "server/bots/skills/walker.hpp"
#include "tools/lab/scenario/guide.hpp"

namespace nightshift::lab::scenarios {

class MeshGuide final : public Guide {
 public:
  // The rules must outlive the guide.
  MeshGuide(const sim::Rules& rules, ai::NavMesh mesh, sim::Seat seat, Destination destination)
      : Guide(seat, std::move(destination)), rules_(rules), walker_(std::move(mesh)) {}

 private:
  std::optional<Goal> locate(const Moment& now) override;
  std::optional<Goal> locate_hideout(glm::vec3 feet);
  bool are_together(glm::vec3 feet, glm::vec3 goal) const override;
  Step next_step(const Moment& now, glm::vec3 feet, glm::vec3 goal) override;

  const sim::Rules& rules_;
  bots::Walker walker_;
  std::optional<Goal> hideout_;  // the one that was nearest at the start of the walk
};

}  // namespace nightshift::lab::scenarios
