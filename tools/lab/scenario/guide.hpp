// Walks a scripted player to a point, or to something that a scenario names. A mode's guide finds
// the destination and the way.
#pragma once

#include "tools/lab/scenario/moment.hpp"

namespace nightshift::lab::scenarios {

struct Destination {
  std::string name;  // for a point, its coordinates
  std::optional<glm::vec3> point;
};

class Guide {
 public:
  enum class Progress : std::uint8_t { walking, arrived, no_such_thing, stuck };

  Guide(sim::Seat seat, Destination destination)
      : guided(sim::player_entity(seat)), sought(std::move(destination)) {}
  virtual ~Guide() = default;

  // Sets the controls for one tick. The player opens the doors on the way, and on arriving looks at
  // the destination.
  Progress steer(const Moment& now, float eye_height, Input& input);

 protected:
  static constexpr float arms_length = 1.2F;
  static constexpr float on_the_spot = 0.35F;

  struct Goal {
    glm::vec3 stand;
    std::optional<glm::vec3> look;
    float near = on_the_spot;  // the player has arrived within this distance of `stand`
  };

  struct Step {
    glm::vec3 towards;
    bool use = false;  // to open a door
  };

  // Where the named destination is; none if there is no such thing now. This version finds a body,
  // or the nearest entity of that kind.
  virtual std::optional<Goal> locate(const Moment& now);
  // Whether no wall or floor parts two points that are near each other.
  virtual bool are_together(glm::vec3 feet, glm::vec3 goal) const = 0;
  virtual Step next_step(const Moment& now, glm::vec3 feet, glm::vec3 goal) = 0;

  // For a thing that is picked up by walking at it. The walk ends when the thing has gone.
  std::optional<Goal> locate_pickup(const Moment& now);
  // The nearest entity whose field holds that word.
  EntityId nearest(const Moment& now, std::string_view word,
                   std::string Entity::* field = &Entity::kind) const;
  static std::optional<Goal> goal_beside(const Entity* entity);

  EntityId guided;
  Destination sought;
  Ticks stalled{0};  // for how long the player has hardly moved

 private:
  std::optional<EntityId> pickup_;  // what the player is to pick up, once it has been chosen
};

}  // namespace nightshift::lab::scenarios
