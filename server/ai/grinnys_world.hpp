// The world as Grinny's script may ask about it, for one thought.
#pragma once

#include "server/ai/world.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::ai {

class GrinnysWorld {
 public:
  // The arguments must outlive this.
  GrinnysWorld(const sim::Rules& rules, const sim::State& state, const Senses& senses,
               const PathFinder& finder);
  GrinnysWorld(const GrinnysWorld&) = delete;
  GrinnysWorld& operator=(const GrinnysWorld&) = delete;

  const World* get() const { return &world_; }

 private:
  PathFinder::Measure measure_path(glm::vec3 from, glm::vec3 to) const;
  bool is_in_beam(glm::vec3 feet) const;

  const sim::Rules& rules_;
  const sim::State& state_;
  const Senses& senses_;
  const PathFinder& finder_;
  World world_;
};

}  // namespace nightshift::ai
