// A survey of a level in one mode: where the player and Grinny can go, and where a player is safe.
#pragma once

#include "server/ai/route.hpp"
#include "server/sim/rules.hpp"
#include "tools/lab/survey/marker_needs.hpp"
#include "tools/lab/survey/territory.hpp"

namespace nightshift::lab::survey {

// A patch of floor on which the player can stand out of Grinny's reach.
struct SafeSpot {
  glm::vec3 middle{0};  // to 0.1 m, and if possible a place to stand
  std::vector<glm::vec3> points;

  float area() const {
    return static_cast<float>(points.size()) * PointGrid::spacing * PointGrid::spacing;
  }
};

class Survey {
 public:
  // `mesh` is Grinny's. The rules must outlive the survey.
  Survey(const sim::Rules& rules, const ai::NavMesh& mesh, const MarkerNeeds& needs);

  const sim::Rules& rules() const { return rules_; }
  const Territory& player() const { return player_; }  // from the first player's start
  const Territory& grinny() const { return grinny_; }  // from its start and its entrances
  const std::vector<SafeSpot>& safe_spots() const { return safe_spots_; }  // the largest first

  // Whether the player can get within `reach` of a point, with no wall between.
  bool player_reaches(glm::vec3 point, float reach) const;
  bool player_walks_to(glm::vec3 feet) const;
  // From its start, and by no entrance.
  bool grinny_walks_to(glm::vec3 feet) const;

 private:
  bool can_be_caught(glm::vec3 feet) const;
  Ticks chase(glm::vec3 feet, ai::Route& route);
  PointGrid find_safe_places(const ai::NavMesh& mesh);

  const sim::Rules& rules_;
  DoorSet doors_;
  Territory player_;
  Territory grinny_;
  PointGrid trails_;  // where Grinny went at the end of each chase
  // The indices of the footholds that were found from Grinny's entrances.
  std::size_t first_entered_ = 0;
  std::size_t end_of_entered_ = 0;
  std::vector<SafeSpot> safe_spots_;
};

}  // namespace nightshift::lab::survey
