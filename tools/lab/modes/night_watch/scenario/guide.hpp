// Walks a scripted player through Night Watch's building, to a thing or a room that a file names.
#pragma once

#include "server/modes/night_watch/rules/building.hpp"
#include "tools/lab/scenario/guide.hpp"

namespace nightshift::lab::scenarios {

// Every name that can be walked to in this building.
std::vector<std::string> destinations_in(const night_watch::Building& building);

class BuildingGuide final : public Guide {
 public:
  // The building must outlive the guide.
  BuildingGuide(const night_watch::Building& building, std::string destination)
      : building_(building), destination_(std::move(destination)) {}

  // Sets the controls for one tick. The player opens the doors on the way and leaves them open, and
  // on arriving looks at the destination.
  Progress steer(const Moment& now, float eye_height, Input& input) override;

 private:
  struct Goal {
    glm::vec3 stand;
    glm::vec3 look;
    float near;  // the player has arrived within this distance of `stand`
  };

  std::optional<Goal> locate(const Moment& now) const;
  std::optional<Goal> goal_of(EntityId id, const Moment& now) const;
  glm::vec3 next_point(glm::vec3 feet, glm::vec3 goal);
  bool is_held_by_a_door(const Moment& now) const;

  const night_watch::Building& building_;
  std::string destination_;
  Course course_;
  std::optional<glm::vec3> aimed_at_;  // the goal for which the course was set
  Ticks stalled_{0};
};

}  // namespace nightshift::lab::scenarios
