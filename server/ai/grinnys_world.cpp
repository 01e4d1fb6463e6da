#include "server/ai/grinnys_world.hpp"

#include <algorithm>

#include "server/sim/perception.hpp"

namespace nightshift::ai {

GrinnysWorld::GrinnysWorld(const sim::Rules& rules, const sim::State& state, const Senses& senses,
                           const PathFinder& finder)
    : rules_(rules),
      state_(state),
      senses_(senses),
      finder_(finder),
      world_{rules.level,
             rules.solids,
             rules.tuning.grinny.physique,
             rules.tuning.player.eye_height,
             senses.position.y,
             rules.tuning.numbers,
             [this](glm::vec3 from, glm::vec3 to) { return measure_path(from, to); },
             [this](glm::vec3 feet) { return is_in_beam(feet); }} {
  // In the ducts, Grinny is above its floor.
  if (state.grinny.state == sim::GrinnyState::hiding) world_.floor -= rules.tuning.ducts.height;
}

PathFinder::Measure GrinnysWorld::measure_path(glm::vec3 from, glm::vec3 to) const {
  if (rules_.mode.path_length == nullptr) return finder_.measure(from, to);
  return {rules_.mode.path_length(rules_, state_, from, to)};
}

// Only the beams of the players in Grinny's senses count. Otherwise a script could find the others
// by asking about many points.
bool GrinnysWorld::is_in_beam(glm::vec3 feet) const {
  const sim::Grinny there{.state = sim::GrinnyState::stalking, .body = {.position = feet}};
  return std::ranges::any_of(sim::all_seats, [&](sim::Seat seat) {
    const sim::Player& player = state_.players[sim::index_of(seat)];
    return std::ranges::count(senses_.players, sim::player_entity(seat), &Prey::id) > 0 &&
           player.flashlight.shining && sim::sees_grinny(rules_, player, there, {});
  });
}

}  // namespace nightshift::ai
