#include "server/sim/perception.hpp"

#include <algorithm>

namespace nightshift::sim {

bool reaches(const Rules& rules, const Player& player, glm::vec3 point, float reach,
             const DoorSet& open) {
  const Physique& physique = rules.tuning.player;
  if (player.fate != Fate::alive || !within_reach(player.body, physique, point, reach))
    return false;
  const glm::vec3 eye = above(player.body.position, physique.eye_height);
  return !rules.solids.blocks_sight(eye, {point.x, eye.y, point.z}, open);
}

const Player* nearest_player(const Players& players, glm::vec3 point) {
  const Player* nearest = nullptr;
  for (const Player& player : players) {
    if (player.fate != Fate::alive) continue;
    if (nearest == nullptr ||
        flat_distance(point, player.body.position) < flat_distance(point, nearest->body.position)) {
      nearest = &player;
    }
  }
  return nearest;
}

float distance_to_players(const Players& players, glm::vec3 point) {
  const Player* nearest = nearest_player(players, point);
  return nearest == nullptr ? 2 * max_level_extent : flat_distance(point, nearest->body.position);
}

bool in_ball_pit(const Rules& rules, const Body& body) {
  return std::ranges::any_of(rules.level.zones, [&](const Zone& zone) {
    return within_reach(body, rules.tuning.player, zone.at, zone.radius) && zone.kind == "ball_pit";
  });
}

bool sees_grinny(const Rules& rules, const Player& player, const Grinny& grinny,
                 const DoorSet& open) {
  const Gaze& seen = rules.tuning.seen;
  const glm::vec3 feet = grinny.body.position;
  const float distance = flat_distance(player.body.position, feet);
  const float range = std::max(seen.dark_range, player.flashlight.shining ? seen.lit_range : 0);
  if (player.fate != Fate::alive || player.hidden || distance > range ||
      grinny.state == GrinnyState::hiding)
    return false;

  const glm::vec3 eye = above(player.body.position, rules.tuning.player.eye_height);
  const glm::vec3 view = view_direction(player.body.yaw, player.body.pitch);
  const float height = rules.tuning.grinny.physique.height;
  // The height on Grinny's axis that is at the smallest angle to the view, if it is not an end.
  const float ahead = glm::dot(flat(view), flat(feet - eye));
  const float best = ahead > 0 ? eye.y - feet.y + view.y * distance * distance / ahead : 0;

  const float least_cosine = cosine(seen.angle);
  const std::array heights{std::clamp(best, 0.0F, height), height, height / 2, 0.0F};
  return std::ranges::any_of(heights, [&](float rise) {
    const glm::vec3 point = above(feet, rise);
    return glm::dot(view, point - eye) >= least_cosine * glm::length(point - eye) &&
           !rules.solids.blocks_sight(eye, point, open);
  });
}

void judge_seen(const Rules& rules, Grinny& grinny, const Players& players, const DoorSet& open) {
  grinny.seen = std::ranges::any_of(
      players, [&](const Player& player) { return sees_grinny(rules, player, grinny, open); });
  grinny.unseen_for = grinny.seen ? Ticks(0) : grinny.unseen_for + Ticks(1);
}

float threat_to(const Rules& rules, const Player& player, const Grinny& grinny) {
  if (player.fate != Fate::alive) return player.fate == Fate::caught ? 1 : 0;
  const ThreatTuning& threat = rules.tuning.threat;
  const float gap = glm::distance(player.body.position, grinny.body.position) -
                    rules.tuning.grinny.catch_distance;
  const float nearness = std::clamp(1 - gap / threat.range, 0.0F, 1.0F);
  const float curve = nearness * nearness;
  if (!is_hunting(grinny)) return threat.dormant * curve * curve;
  return threat.hunted + (1 - threat.hunted) * curve;
}

}  // namespace nightshift::sim
