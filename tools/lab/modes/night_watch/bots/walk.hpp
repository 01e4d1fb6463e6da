// Takes a watchman through the building, and through its doors.
#pragma once

#include "tools/lab/modes/night_watch/bots/glance.hpp"

namespace nightshift::lab::patrol {

class Walk {
 public:
  explicit Walk(Random random) : random_(random) {}

  Wish towards(const Glance& glance, glm::vec3 goal);

  // Drops the route, because the bot has been moved or has been walking somewhere else.
  void stray() { goal_.reset(); }

 private:
  void plan(const Glance& glance, glm::vec3 goal);
  bool is_held_up(const Glance& glance);

  Random random_;
  std::optional<glm::vec3> goal_;
  Course course_;
  Ticks walked_at_{0};
  glm::vec3 landmark_{0};  // where it last made headway, and when
  Ticks landmark_at_{0};
  glm::vec2 sidestep_{0};
  Ticks sidestep_ends_{0};
};

// Whether a body could walk straight from one place to another, with the doors as they are.
bool is_clear(const Glance& glance, glm::vec3 from, glm::vec3 to);

// Stands, faces a door and works it.
Wish work(const Doorway& door);

}  // namespace nightshift::lab::patrol
