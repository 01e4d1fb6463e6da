#include "server/sim/vantage.hpp"

#include "server/sim/perception.hpp"

namespace nightshift::sim {
namespace {

// An entity is sent while it is within this distance of coming into sight, so that a player with a
// slow connection already has it on turning the corner.
constexpr float latency_margin = 1.5F;

}  // namespace

bool Vantage::sees(glm::vec3 point) const {
  if (!seat_) return true;
  const Player& mode_state = state_.players[index_of(*seat_)];
  if (mode_state.fate != Fate::lost) return sees_from(mode_state, point);
  // A player who has been caught watches through the other players' eyes.
  return std::ranges::any_of(state_.players, [&](const Player& other) {
    return other.fate != Fate::vacant && other.fate != Fate::lost && sees_from(other, point);
  });
}

bool Vantage::sees_from(const Player& player, glm::vec3 point) const {
  const glm::vec3 eye = above(player.body.position, rules_.tuning.player.eye_height);
  const float distance = flat_distance(eye, point);
  if (distance > rules_.level.sight + latency_margin) return false;
  if (clear(eye, point)) return true;
  if (distance == 0) return false;
  const glm::vec3 aside =
      glm::vec3(eye.z - point.z, 0, point.x - eye.x) * (latency_margin / distance);
  const auto round_corner = [&](glm::vec3 shift) {
    return (clear(eye, eye + shift) && clear(eye + shift, point)) ||
           (clear(point, point + shift) && clear(eye, point + shift));
  };
  return round_corner(aside) || round_corner(-aside);
}

bool Vantage::clear(glm::vec3 from, glm::vec3 to) const {
  return !rules_.solids.blocks_sight(from, to, state_.open_doors);
}

}  // namespace nightshift::sim
